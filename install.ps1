# Installs parity.exe of one release, once its checksum is verified. See docs/install.md.
#   PARITY_RELEASE_URL   the folder that holds the release's files
#   PARITY_INSTALL_DIR   where the program goes (default: ~\.local\bin)

# One block, so that a script whose own download broke off does nothing, and `iex` leaves no setting behind.
& {
  $ErrorActionPreference = 'Stop'
  # Windows PowerShell spends most of a download on drawing its progress.
  $ProgressPreference = 'SilentlyContinue'

  # The copy of this script in a release has that release's address here.
  $OWN_RELEASE=''

  $release = $(if ($env:PARITY_RELEASE_URL) { $env:PARITY_RELEASE_URL } else { $OWN_RELEASE }).TrimEnd('/')
  if (-not $release) { throw 'Set PARITY_RELEASE_URL, as in https://github.com/OWNER/REPO/releases/latest/download' }
  # Over plain HTTP, whoever could change the program could change its checksum.
  if ("$release/" -notmatch '^(https://|http://(127\.0\.0\.1|localhost)(:[0-9]+)?/)') {
    throw 'PARITY_RELEASE_URL must start with https://'
  }

  $asset = 'parity-x86_64-pc-windows-msvc.exe.gz'
  $folder = if ($env:PARITY_INSTALL_DIR) { $env:PARITY_INSTALL_DIR } else { [IO.Path]::Combine($HOME, '.local', 'bin') }
  $folder = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($folder)
  $program = [IO.Path]::Combine($folder, 'parity.exe')
  if ([IO.Directory]::Exists($program)) { throw "$program is a folder. Move it, or set PARITY_INSTALL_DIR." }

  function Get-Download([string] $name) {
    try { (Invoke-WebRequest -UseBasicParsing -Uri "$release/$name").RawContentStream }
    catch { throw "Cannot download $name. Check the network and the release's address. $($_.Exception.Message)" }
  }

  $sums = [Text.Encoding]::UTF8.GetString((Get-Download 'SHA256SUMS').ToArray())
  if ($sums -notmatch "(?m)^(\w+) +$([regex]::Escape($asset))\r?$") {
    throw "SHA256SUMS does not list $asset. Check the release's address."
  }
  $wanted = $Matches[1]
  $packed = Get-Download $asset
  $packed.Position = 0
  if ((Get-FileHash -Algorithm SHA256 -InputStream $packed).Hash -ne $wanted) {
    throw "The checksum of $asset is wrong, so nothing was installed. Try again."
  }

  # Beside its destination, so that one rename puts it there.
  $staged = [IO.Path]::Combine($folder, ".parity-install.$([guid]::NewGuid()).exe")
  try {
    [void][IO.Directory]::CreateDirectory($folder)
    $file = [IO.File]::Create($staged)
  } catch { throw "Cannot write to $folder. Set PARITY_INSTALL_DIR to a folder of your own." }
  try {
    $packed.Position = 0
    try { [IO.Compression.GZipStream]::new($packed, [IO.Compression.CompressionMode]::Decompress).CopyTo($file) }
    finally { $file.Dispose() }
    try {
      if ([IO.File]::Exists($program)) { [IO.File]::Replace($staged, $program, [NullString]::Value) }
      else { [IO.File]::Move($staged, $program) }
    } catch { throw "Cannot replace $program. End any Parity that is running. $($_.Exception.Message)" }
  } finally { [IO.File]::Delete($staged) }

  "Installed Parity as $program"
  if ($env:PATH.Split([IO.Path]::PathSeparator) -notcontains $folder) { "Add $folder to your PATH." }
}
