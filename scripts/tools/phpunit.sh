# shellcheck shell=bash
apt_install php-cli php-pcov php-xml php-mbstring phpunit

# PHPUnit 11 comes from Debian 13. It is plain PHP, so it is unpacked, not installed, with an apt state of its own.
folder="$TOOLS/phpunit-11"
if [ ! -x "$folder/phpunit" ]; then
  state=$(mktemp -d)
  trap 'rm -rf "$state"' EXIT
  chmod 777 "$state"
  mkdir -p "$state/lists/partial" "$state/sources" "$folder"
  sed -n '1,/^$/p' /etc/apt/sources.list.d/debian.sources | sed 's/^Suites:.*/Suites: trixie/' >"$state/sources/trixie.sources"
  options=(-qq -o "Dir::Etc::SourceParts=$state/sources" -o Dir::Etc::SourceList=/dev/null -o "Dir::State::Lists=$state/lists"
    -o "Dir::Cache=$state" -o Dir::State::status=/dev/null)
  cd "$state" || exit
  apt-get "${options[@]}" update
  apt-get "${options[@]}" download phpunit \
    php-{codecoverage,deepcopy,file-iterator,invoker,parser,phar-io-manifest,phar-io-version} \
    php-{staabm-side-effects-detector,text-template,timer,tokenizer} \
    phpunit-{cli-parser,code-unit,code-unit-reverse-lookup,comparator,complexity,diff,environment,exporter} \
    phpunit-{global-state,lines-of-code,object-enumerator,object-reflector,recursion-context,type,version}
  for package in ./*.deb; do dpkg-deb -x "$package" "$folder"; done
  # Debian's libraries name each other by absolute paths, which would lead to those of PHPUnit 9.
  find "$folder" -iname autoload.php -exec sed -i "s|'/usr/share/php/|'$folder/usr/share/php/|" {} +
  ln -s usr/bin/phpunit "$folder/phpunit"
fi
