# shellcheck shell=bash
npm_install mocha-c8 mocha@12.0.3 c8@12.0.0 tsx@4.20.6
npm_install mocha-nyc mocha@11.7.5 nyc@18.0.0
