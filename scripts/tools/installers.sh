# shellcheck shell=bash
# What install.sh and install.ps1 run with.
apt_install curl
[ -x "$TOOLS/powershell/bin/pwsh" ] || micromamba create -y -q -p "$TOOLS/powershell" -c conda-forge powershell=7.6.6
