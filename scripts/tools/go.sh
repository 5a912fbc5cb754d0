# shellcheck shell=bash
# The tests need only the standard library.
go version
