import { type Level, offersOf } from "./outline.ts";

/** Where it offers nothing, PowerShell offers files. */
export function powershellScript(levels: readonly Level[]): string {
  const rows = offersOf(levels).map(([situation, words]) => `    '${situation}' = '${words.join(" ")}'`);
  return `Register-ArgumentCompleter -Native -CommandName parity -ScriptBlock {
  param($current, $line, $cursor)
  $offers = @{
${rows.join("\n")}
  }
  $typed = @($line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
  $command = $typed | Where-Object { $offers[' '].Split(' ') -ccontains $_ } | Select-Object -First 1
  $previous, $prefix = $typed[-1], ''
  if ($current -match '^(--[\\w-]+)=(.*)') { $previous, $prefix, $current = $Matches[1], "$($Matches[1])=", $Matches[2] }
  $situation = "$command $previous"
  if (-not $offers.ContainsKey($situation)) { $situation = if ($current -like '-*') { "$command -" } else { "$command " } }
  $offers[$situation].Split(' ') | Where-Object { $_ -and $_.StartsWith($current) } | ForEach-Object { "$prefix$_" }
}
`;
}
