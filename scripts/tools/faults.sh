# shellcheck shell=bash
apt_install strace util-linux mount
