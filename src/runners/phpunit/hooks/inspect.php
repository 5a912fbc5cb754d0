<?php

// Prepended to `phpunit --version`. Once PHPUnit has loaded, it reads the config through PHPUnit's own classes.

declare(strict_types=1);

namespace Parity\Inspect;

use PHPUnit\Runner\Version;
use PHPUnit\TextUI\XmlConfiguration\Loader;
use SebastianBergmann\FileIterator\Facade;

/** What the class that a file is named after is: `concrete`, `abstract`, or `missing`. */
function classKindOf(string $file): string
{
    $tokens = \PhpToken::tokenize((string) file_get_contents($file));
    $tokens = array_values(array_filter($tokens, fn (\PhpToken $token): bool => !$token->isIgnorable()));
    $name = strtolower(explode('.', basename($file))[0]);
    $kind = str_ends_with($file, '.php') ? 'missing' : 'concrete';
    foreach ($tokens as $index => $token) {
        if ($token->is(T_CLASS) && str_ends_with(strtolower(($tokens[$index + 1] ?? $token)->text), $name)) {
            if (!($tokens[$index - 1] ?? $token)->is(T_ABSTRACT) && !($tokens[$index - 2] ?? $token)->is(T_ABSTRACT)) {
                return 'concrete';
            }
            $kind = 'abstract';
        }
    }
    return $kind;
}

/** Whether a suite's folder or file is meant for this version of PHP. */
function applies(object $entry): bool
{
    return version_compare(PHP_VERSION, $entry->phpVersion(), $entry->phpVersionOperator()->asString());
}

/** @return list<string> */
function pathsOf(iterable ...$collections): array
{
    $paths = [];
    foreach ($collections as $collection) {
        foreach ($collection as $entry) {
            $paths[] = $entry->path();
        }
    }
    return $paths;
}

/** @return \Generator<string> */
function filesOf(object $suite): \Generator
{
    $excluded = pathsOf($suite->exclude());
    foreach (array_filter($suite->directories()->asArray(), __NAMESPACE__ . '\applies') as $folder) {
        if (!str_contains($folder->path(), '*') && !is_dir($folder->path())) {
            throw new \RuntimeException("Test directory \"{$folder->path()}\" not found");
        }
        yield from (new Facade())->getFilesAsArray($folder->path(), $folder->suffix(), $folder->prefix(), $excluded);
    }
    foreach (pathsOf(array_filter($suite->files()->asArray(), __NAMESPACE__ . '\applies')) as $file) {
        yield realpath($file) ?: throw new \RuntimeException("Test file \"$file\" not found");
    }
}

/** @return array<string, mixed> */
function describeConfig(string $file): array
{
    $config = (new Loader())->load($file);
    $suites = [];
    foreach ($config->testSuite() as $suite) {
        $files = iterator_to_array(filesOf($suite), false);
        $suites[] = ['name' => $suite->name(), 'classes' => (object) array_combine($files, array_map(__NAMESPACE__ . '\classKindOf', $files))];
    }
    // PHPUnit 10.1 moved the filter from <coverage> to <source>.
    $source = method_exists($config, 'source') ? $config->source() : null;
    $coverage = $config->codeCoverage();
    return [
        'suites' => $suites,
        'defaultSuite' => $config->phpunit()->hasDefaultTestSuite() ? $config->phpunit()->defaultTestSuite() : null,
        'bootstrap' => $config->phpunit()->hasBootstrap() ? $config->phpunit()->bootstrap() : null,
        'measured' => [
            ...($source ? pathsOf($source->includeDirectories(), $source->includeFiles()) : []),
            ...(method_exists($coverage, 'directories') ? pathsOf($coverage->directories(), $coverage->files()) : []),
        ],
    ];
}

register_shutdown_function(static function (): void {
    $facts = [
        'phpVersion' => PHP_VERSION,
        'extensions' => get_loaded_extensions(),
        'canFork' => function_exists('pcntl_fork') && function_exists('pcntl_waitpid'),
        'autoloader' => defined('PHPUNIT_COMPOSER_INSTALL') ? stream_resolve_include_path(PHPUNIT_COMPOSER_INSTALL) : null,
        'version' => class_exists(Version::class) ? Version::id() : null,
    ];
    try {
        $facts['config'] = describeConfig((string) getenv('PARITY_CONFIG'));
    } catch (\Throwable $error) {
        $facts['problem'] = $error->getMessage();
    }
    file_put_contents((string) getenv('PARITY_FACTS'), json_encode($facts, JSON_INVALID_UTF8_SUBSTITUTE));
});
