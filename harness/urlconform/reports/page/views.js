// One function for each kind of address. Each gives a title, a trail of parents and a body.

function causesSection(run, area) {
  const findings = findingsOf(run, area);
  const ran = casesRun(run, area);
  const all = address({ run: run.slug, area, list: "all" });
  return [
    h(
      "h2",
      findings.length ? count(findings.length, "cause") : "Every case that was run passed",
      h("a.aside", { href: all }, `All ${count(ran.length, "case")} run`),
    ),
    paged(findings, (finding) => causeCard(finding, run, area)),
  ];
}

function runView(run, area) {
  const areas = new Set(casesRun(run).map((testCase) => testCase.area));
  const tabs = [null, ...new Set(Object.values(data.areas))]
    .filter((name) => !name || areas.has(name))
    .map((name) => {
      const href = address({ run: run.slug, area: name });
      return h("a", { href, ariaCurrent: name === area ? "page" : null }, name ?? "all areas");
    });
  return {
    title: run.title,
    body: [
      h("p.lead", `In all areas: ${run.headline.join(", ")}.`),
      h("nav.tabs", { ariaLabel: "Areas" }, tabs),
      causesSection(run, area),
    ],
  };
}

function parentsOf(run, area) {
  return [[[run.title, area].filter(Boolean).join(", "), address({ run: run.slug, area })]];
}

function causeView(run, area, name) {
  const finding = findingsOf(run, area).find(({ cause }) => cause.name === name);
  if (!finding) return missingView("cause", name);
  const { advice, spec } = finding.cause;
  return {
    title: name,
    parents: parentsOf(run, area),
    body: [
      h("p.lead", advice),
      h("p.facts", findingBadges(finding), h("span", clauseLinks(spec))),
      paged(finding.cases, (testCase) => caseCard(testCase, run)),
    ],
  };
}

function listView(run, area) {
  const ran = casesRun(run, area);
  return {
    title: `${count(ran.length, "case")} run`,
    parents: parentsOf(run, area),
    body: paged(ran, (testCase) => caseCard(testCase, run)),
  };
}

function caseView(id) {
  const testCase = cases.find((candidate) => candidate.id === id);
  if (!testCase) return missingView("case", id);
  const suite = id.slice(0, id.lastIndexOf("/") + 1);
  const replays = runs.map((run) => resultOf(run, testCase).replay).filter(Boolean);
  const permitted = testCase.permitted.map(([name, fields]) =>
    h("div", answer(fields), h("div.remark", name)),
  );
  const facts = h(
    "dl",
    inputRows(testCase),
    row("expected", answer(testCase.expected)),
    permitted.length && row("permitted", permitted),
    testCase.why && row("why", testCase.why),
    testCase.spec.length && row("clause", clauseLinks(testCase.spec)),
  );
  return {
    title: id,
    parents: suite ? [[suite, address({ q: suite })]] : [],
    body: [
      h("p.facts", badge("none", testCase.op), badge("none", testCase.level)),
      h("div.card", facts),
      h("h2", "Answers"),
      h("div.card", answersTable(testCase)),
      replays.length && [h("h2", "Replay"), h("pre.card", replays.join("\n"))],
    ],
  };
}

function searchView(query) {
  const found = search(query);
  const hint = "Try an input (../g), an id (rfc3986/resolve), a clause (5.4.2), a cause or a word.";
  return {
    title: `${count(found.length, "case")} found`,
    body: found.length ? paged(found, (testCase) => caseCard(testCase)) : h("p.lead", hint),
  };
}

function missingView(kind, name) {
  const body = h("p.lead", h("code", name), " is not in this report.");
  return { title: `No such ${kind}`, body };
}

/** Nothing for the overview, which the template has written. */
function viewAt(place) {
  if (place.get("q")) return searchView(place.get("q"));
  if (place.has("case")) return caseView(place.get("case"));
  if (!place.has("run")) return undefined;
  const [run, area] = [runs.find(({ slug }) => slug === place.get("run")), place.get("area")];
  if (!run) return missingView("implementation", place.get("run"));
  if (!casesRun(run, area).length) return missingView("area", area);
  if (place.has("cause")) return causeView(run, area, place.get("cause"));
  return place.has("list") ? listView(run, area) : runView(run, area);
}
