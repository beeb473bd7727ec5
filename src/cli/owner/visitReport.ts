import type { VisitReport } from "../../model/owner/owner";
import { formatCount, pluralize } from "../../model/text/pluralize";
import {
  type Insight,
  type InsightKind,
  type TagTotal,
  totalsOf,
} from "../../model/visits/insights";
import type { Visits } from "../../model/visits/visits";

const BAR_WIDTH = 40;
const TOP_NAMES = 10;
const HEADINGS: [InsightKind, string][] = [
  ["project", "Projects opened"],
  ["page", "Pages opened"],
  ["referrer", "Referring hosts"],
];

export function headline({ todayVisits, totalVisits }: Visits): string {
  return `Today ${formatCount(todayVisits)} | Total ${formatCount(totalVisits)}`;
}

function chart({ days, places }: VisitReport): string[] {
  const most = Math.max(...days.map(({ visits }) => visits));
  const width = Math.max(...[...days, ...places].map(({ visits }) => formatCount(visits).length));
  const figure = (visits: number) => formatCount(visits).padStart(width);
  const bar = (visits: number) => "█".repeat(visits && Math.ceil((visits / most) * BAR_WIDTH));
  return [
    `\nThe last ${days.length === 1 ? "day" : `${days.length} days`} (UTC)`,
    ...days.map(({ day, visits }) => `  ${day}  ${figure(visits)} ${bar(visits)}`.trimEnd()),
    places.length > 0 ? "\nTop places" : "\nNo visitor's place is known yet.",
    ...places.map(({ place, visits }) => `  ${figure(visits)}  ${place}`),
  ];
}

function section(heading: string, rows: { count: number; name: string }[]): string[] {
  const width = Math.max(...rows.map(({ count }) => formatCount(count).length));
  const lines = rows.map(({ count, name }) => `  ${formatCount(count).padStart(width)}  ${name}`);
  return rows.length > 0 ? [`\n${heading}`, ...lines] : [];
}

export function describeTag({ name, visits, resumes, lastDay, lastResumeDay }: TagTotal): string {
  const opens = pluralize(resumes, "resume open") + (lastResumeDay ? ` (${lastResumeDay})` : "");
  return `${name}: ${pluralize(visits, "visit")}, ${opens}, last on ${lastDay}`;
}

const tagLines = (tag: TagTotal) => [
  `  ${describeTag(tag)}`,
  ...(tag.projects ?? []).map(
    ({ name, count, lastDay }) => `      ${name}: ${pluralize(count, "open")}, last on ${lastDay}`,
  ),
];

function insightLines(insights: Insight[]): string[] {
  const resumes = insights.filter(({ kind }) => kind === "resume");
  const total = totalsOf(resumes, "resume")[0]?.count ?? 0;
  return [
    `\nThe resume was opened ${pluralize(total, "time")}`,
    ...resumes.map(({ day, count }) => `  ${day}  ${formatCount(count)}`),
    ...HEADINGS.flatMap(([kind, heading]) =>
      section(heading, totalsOf(insights, kind).slice(0, TOP_NAMES)),
    ),
  ];
}

export function reportLines(report: VisitReport): string[] {
  const { insights, tags } = report;
  return [
    headline(report),
    ...chart(report),
    ...(insights ? insightLines(insights) : []),
    ...(tags ? ["\nTagged links, of all time", ...tags.flatMap(tagLines)] : []),
  ];
}
