# shellcheck shell=bash
apt_install bubblewrap
