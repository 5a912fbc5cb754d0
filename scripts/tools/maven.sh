# shellcheck shell=bash
# One build of the fixture fetches the plugins and libraries that its pom.xml pins.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R fixtures/runners/maven/. "$copy"
mvn -B -q -f "$copy/pom.xml" -Dmaven.repo.local="$TOOLS/maven" jacoco:prepare-agent test jacoco:report
