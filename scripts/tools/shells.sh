# shellcheck shell=bash
apt_install zsh fish
