/** One failing and one passing file, with text that each format must escape. */
export const VERDICT = {
  title: "Parity",
  summary: "1 failed.",
  subjects: [
    {
      group: "R&D",
      path: "app/a,<b>|.php",
      findings: [
        { rule: "minimum-coverage", message: "50% is low", lines: [3, 4] },
        { rule: "minimum-coverage", message: "Again" },
      ],
      advice: ["Add\n::error::x"],
    },
    { group: "R&D", path: "app/ok.php", findings: [], advice: [] },
  ],
};
