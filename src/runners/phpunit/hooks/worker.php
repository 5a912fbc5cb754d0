<?php

// usage: php worker.php JOB.json
// Loads PHPUnit once and forks for each test file that it can claim. The bootstrap and all project code run in the
// child alone, so no static state passes from one file to the next. The worker ends with the first file that fails.

declare(strict_types=1);

namespace Parity\Worker;

use SebastianBergmann\CodeCoverage\CodeCoverage;

/** @param array<string, mixed> $event */
function emit(array $event): void
{
    $line = json_encode($event, JSON_THROW_ON_ERROR | JSON_INVALID_UTF8_SUBSTITUTE);
    file_put_contents((string) getenv('PARITY_EVENTS'), "$line\n", FILE_APPEND);
}

/** Describes each source in the data, and gives the covered lines. */
function describe(CodeCoverage $coverage, bool $onlyLoaded): object
{
    static $described = [];
    $files = [];
    foreach ($coverage->getData($onlyLoaded)->lineCoverage() as $path => $lines) {
        $executable = array_keys(array_filter($lines, 'is_array'));
        if (($described[$path] ?? null) !== $executable) {
            emit(['type' => 'source', 'path' => $path, 'executable' => $described[$path] = $executable]);
        }
        $files[$path] = array_keys(array_filter($lines));
    }
    return (object) array_filter($files);
}

/** Has PHPUnit analyse the sources of its filter, with the settings of a finished test and without running them. */
function describeAll(CodeCoverage $coverage): void
{
    if (method_exists($coverage, 'doNotProcessUncoveredFiles')) {
        $coverage->doNotProcessUncoveredFiles();
    }
    $coverage->clear();
    describe($coverage, false);
}

/**
 * The classes of PHPUnit and its libraries that this process has loaded from where they were installed.
 * Those that show a test to have started a process are left for each child to load.
 *
 * @return list<string>
 */
function frameworkClasses(string $libraries): array
{
    return array_values(array_filter(
        preg_grep('/^(PHPUnit|SebastianBergmann)\\\\/', [...get_declared_classes(), ...get_declared_interfaces()]),
        fn (string $name): bool => !preg_match(\Parity\Observe\STARTERS, $name)
            && str_starts_with((string) (new \ReflectionClass($name))->getFileName(), $libraries),
    ));
}

/** Does what PHPUnit's own script does once the autoloader is there. */
function runPhpunit(object $job, string $test, string $folder, bool $listsClasses): void
{
    ini_restore('memory_limit');
    \Parity\Observe\observeInto("$folder/seen.json");
    if ($listsClasses) {
        register_shutdown_function(static function () use ($job, $folder): void {
            file_put_contents("$folder/classes", implode("\n", frameworkClasses($job->libraries)));
        });
    }
    $arguments = [...$job->command, '--coverage-php', "$folder/coverage.php", '--log-junit', "$folder/junit.xml", $test];
    $GLOBALS['argv'] = $_SERVER['argv'] = $arguments;
    $GLOBALS['argc'] = $_SERVER['argc'] = count($arguments);
    $_SERVER['PHP_SELF'] = $_SERVER['SCRIPT_NAME'] = $_SERVER['SCRIPT_FILENAME'] = $arguments[0];
    $isModern = class_exists(\PHPUnit\TextUI\Application::class);
    exit($isModern ? (new \PHPUnit\TextUI\Application())->run($arguments) : \PHPUnit\TextUI\Command::main());
}

/** Runs one file in a child, and gives its exit code. */
function runInChild(object $job, string $test, string $folder, bool $listsClasses): int
{
    $child = pcntl_fork();
    if ($child === 0) {
        runPhpunit($job, $test, $folder, $listsClasses);
    }
    if ($child < 0 || pcntl_waitpid($child, $status) < 0) {
        throw new \RuntimeException('Cannot fork: ' . pcntl_strerror(pcntl_get_last_error()));
    }
    return pcntl_wifexited($status) ? pcntl_wexitstatus($status) : 128 + pcntl_wtermsig($status);
}

function work(object $job): void
{
    $isFirst = true;
    foreach ($job->tests as $index => $test) {
        // Only one worker can make the folder.
        $folder = "$job->claims/$index";
        if (!@mkdir($folder)) {
            continue;
        }
        fwrite(STDOUT, $job->separator);
        fwrite(STDERR, $job->separator);
        emit(['type' => 'claim', 'index' => $index]);
        $since = hrtime(true);
        $code = runInChild($job, $job->arguments[$index], $folder, $isFirst);
        $durationMs = (hrtime(true) - $since) / 1e6;
        if ($code !== 0 || !is_file("$folder/coverage.php")) {
            exit($code);
        }
        emit(['type' => 'covered', 'test' => $test, 'files' => describe(require "$folder/coverage.php", true)]);
        rename("$folder/coverage.php", $job->sample);
        emit(['type' => 'success', 'index' => $index, 'durationMs' => $durationMs]);
        // Later children inherit the compiled classes that the first one needed.
        foreach ($isFirst && is_file("$folder/classes") ? file("$folder/classes", FILE_IGNORE_NEW_LINES) : [] as $name) {
            class_exists($name);
        }
        $isFirst = false;
    }
}

(static function (object $job): void {
    if (!ini_get('date.timezone')) {
        ini_set('date.timezone', 'UTC');
    }
    ini_set('memory_limit', '-1');
    define('PHPUNIT_COMPOSER_INSTALL', $job->autoloader);
    require $job->autoloader;
    if (isset($job->tests)) {
        require $job->observer;
        work($job);
    } else {
        describeAll(require $job->sample);
    }
})(json_decode((string) file_get_contents($_SERVER['argv'][1]), flags: JSON_THROW_ON_ERROR));
