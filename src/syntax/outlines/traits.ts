import type { Trait } from "../outline_types.ts";

/** For each trait, the signs of it in a file's text, from which plain comments are gone. */
export type TraitSigns = Readonly<Partial<Record<Trait, readonly RegExp[]>>>;

export function traitsIn(text: string, signs: TraitSigns): Trait[] {
  return Object.entries(signs)
    .filter(([, patterns]) => patterns.some((pattern) => pattern.test(text)))
    .map(([trait]) => trait as Trait);
}

export const SCRIPT_SIGNS: TraitSigns = {
  "lists-files": [/\b(read[dD]ir|opendir|glob|globby|expandGlob)(Sync|\.sync)?\(/],
  "inspects-source": [/(\b(e|ex|err|cause)|[eE]rror|[eE]xception|\))!?\??\.stack\b|prepareStackTrace|getCallSites/],
  "reaches-out": [
    /(from |import\(|require\()["'](node:|npm:)?(child_process|worker_threads|cluster|net|tls|dgram|https?|http2)["']/,
    /(from |import\(|require\()["'](npm:)?(execa|cross-spawn|tinyexec|zx|shelljs|undici|axios|pg|mysql2|ioredis)["'@]/,
    /Deno\.(Command|connect|connectTls|spawn\w*)\b|Bun\.spawn|new (Worker|WebSocket)\(/,
    /(?<![\w.$]|async |function )fetch\(/,
  ],
};

export const PYTHON_SIGNS: TraitSigns = {
  "lists-files": [/\b(listdir|scandir|iterdir|[ir]?glob|os\.walk|walk_packages|iter_modules)\(/],
  "inspects-source": [
    /\b(getsource|getsourcelines|findsource|getframeinfo|format_exc|format_exception|inspect\.stack)\(/,
    /\b(extract|format|print)_(tb|stack)\(|\.(tb_lineno|f_lineno|co_firstlineno|co_code|co_consts)\b/,
  ],
  "reaches-out": [
    /\b(import|from) (subprocess|multiprocessing|socket|requests|httpx|aiohttp|http\.client|smtplib|pexpect)\b/,
    /\b(import|from) (psycopg2?|pymysql|pymongo|redis)\b/,
    /\bos\.(system|popen|fork|exec[lv]\w*|\w*spawn\w*)\(|\b(urlopen|ProcessPoolExecutor|create_subprocess_\w+)\(/,
  ],
};

export const PHP_SIGNS: TraitSigns = {
  "lists-files": [/\b(glob|scandir|opendir)\(|(Directory|Filesystem|Glob)Iterator\b|\bFinder\b|^arch\(/m],
  "inspects-source": [
    /\b__LINE__\b|->(getLine|getTrace|getTraceAsString|getStartLine|getDocComment)\(|debug_backtrace/,
  ],
  "reaches-out": [
    /(?<![\w>:$]|function )(exec|shell_exec|system|passthru|proc_open|popen|pcntl_fork|curl_exec|fsockopen)\(/,
    /stream_socket_client\(|new \\?(mysqli|Redis)\b|Symfony\\Component\\Process\\|["'](mysql|pgsql):/,
  ],
  "filters-files": [/@covers(Nothing|DefaultClass)?\b|\bCovers(Class\w*|Trait|Namespace|Nothing)\b|\bcovers\w*\(/],
  "hides-calls": [
    /@(dataProvider|beforeClass|afterClass)\b|@covers[ \t]+[\w\\]*::|(setUpBefore|tearDownAfter)Class\(/,
    /\b(DataProvider(External)?|CoversMethod|CoversFunction|BeforeClass|AfterClass)\b/,
    /^(dataset|beforeAll|afterAll)\(|^\}\)->with\(|\bcoversFunction\(/m,
    // What runs while a file loads, or while PHPUnit builds a case, comes before any measuring.
    /^(define\(.*\w|\$\w+ *=.*\w|[\w\\]+::\w+)\(|parent::__construct\(\$name\b|\bclass \w+Test\b[^}]{0,2000}function __construct\(/m,
  ],
};

export const GO_SIGNS: TraitSigns = {
  // Routers and syntax trees have a Walk too. Under another name, that of folders shows by its callback.
  "lists-files": [/\.(ReadDir|Glob|WalkDir)\(|(path|afero|walk|[fF][sS])\.Walk\(|\.FileInfo, \w+ error\) error\b/],
  "inspects-source": [/\b(runtime\.(Callers?|Stack)|debug\.Stack|parser\.Parse(File|Dir))\(/],
  "reaches-out": [/"os\/exec"|\b(os\.StartProcess|(net|tls|grpc)\.Dial\w*|http\.(Get|Head|Post\w*)|sql\.Open)\(/],
};

export const RUST_SIGNS: TraitSigns = {
  "lists-files": [/\b(read_dir|glob)\(|WalkDir::/],
  "inspects-source": [/\bline!\(|Location::caller|Backtrace::/],
  "reaches-out": [/process::(\{[^}]{0,200})?Command\b|cargo_bin|CARGO_BIN_EXE_|TcpStream::connect|reqwest::/],
};

export const JAVA_SIGNS: TraitSigns = {
  "lists-files": [/Files\.(walk|list|find)\w*\(|\.listFiles\(/],
  "inspects-source": [/\.getStackTrace\(|\bStackWalker\b/],
  "reaches-out": [/new (ProcessBuilder|Socket)\(|getRuntime\(\)\.exec\(|HttpClient\.new|\.openConnection\(/],
};

export const CSHARP_SIGNS: TraitSigns = {
  "lists-files": [/\.(Get|Enumerate)Files\(/],
  "inspects-source": [/\bStack(Trace|Frame)\b|\bCallerLineNumber\b/],
  "reaches-out": [/\bProcess(\.Start\(|StartInfo\b)|new (HttpClient|TcpClient)\(/],
};
