# shellcheck shell=bash
apt_install git procps shellcheck
