<?php

// Notes the files that a test's process has included, as it ends. A process of its own gets this file prepended.

declare(strict_types=1);

namespace Parity\Observe;

/** Classes that are loaded only to start a process, as for a test in isolation. */
const STARTERS = '/^(PHPUnit\\\\Util\\\\PHP\\\\|Symfony\\\\Component\\\\Process\\\\Process$)/';

function observeInto(string $file): void
{
    // PHPUnit would include this file again in an isolated test's process.
    $GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'][] = __FILE__;
    $process = getmypid();
    $report = static function () use ($file, $process): void {
        if (getmypid() === $process) {
            $seen = ['included' => get_included_files(), 'starts' => (bool) preg_grep(STARTERS, get_declared_classes())];
            file_put_contents($file, json_encode($seen, JSON_INVALID_UTF8_SUBSTITUTE | JSON_UNESCAPED_SLASHES));
        }
    };
    // One that is registered during the shutdown comes after the project's own.
    register_shutdown_function(static fn () => register_shutdown_function($report));
}

/** The file that PHP's settings would have prepended in place of this one. */
function displacedFile(): string
{
    $displaced = '';
    foreach (array_filter([php_ini_loaded_file(), ...explode(',', (string) php_ini_scanned_files())]) as $ini) {
        $displaced = (parse_ini_file(trim($ini)) ?: [])['auto_prepend_file'] ?? $displaced;
    }
    return $displaced;
}

if (get_cfg_var('parity.observation')) {
    observeInto(get_cfg_var('parity.observation'));
    if (displacedFile() !== '') {
        require displacedFile();
    }
}
