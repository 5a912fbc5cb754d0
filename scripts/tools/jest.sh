# shellcheck shell=bash
# The current and previous major of Jest, and an older one for the fallback.
npm_install jest30 jest@30.5.2 ts-jest@29.4.16 typescript@5.9.3
npm_install jest29 jest@29.7.0 ts-jest@29.4.16 typescript@5.9.3
npm_install jest28 jest@28.1.3
