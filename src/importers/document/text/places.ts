// Recognises a town or a country, by its form or by its name.
import { DEGREE, EMPLOYER, ROLE, SCHOOL } from "./vocabulary";

const STATE_CODES =
  "AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY ON BC QC AB NS MB SK NSW VIC QLD UK UAE USA U.S.A U.S D.C UP MP";
const STATES =
  "Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,Florida,Hawaii,Idaho,Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,Missouri,Montana,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New York,North Carolina,North Dakota,Ohio,Oklahoma,Oregon,Pennsylvania,Rhode Island,South Carolina,South Dakota,Tennessee,Texas,Utah,Vermont,Virginia,Washington,West Virginia,Wisconsin,Wyoming,Ontario,Quebec,Alberta,British Columbia,New South Wales,Victoria,Queensland,England,Scotland,Wales,Karnataka,Maharashtra,Tamil Nadu,Telangana,Uttar Pradesh,Madhya Pradesh,Andhra Pradesh,Gujarat,Haryana,Punjab,Rajasthan,Kerala,West Bengal,Odisha,Bihar,Korea,S.Korea,S. Korea,Republic of Korea,Turkey,The Netherlands,Hong Kong,Czech Republic,United States of America".split(
    ",",
  );
const CITIES =
  "New York City,NYC,San Francisco,San Jose,San Diego,Los Angeles,Seattle,Boston,Chicago,Austin,Atlanta,Mountain View,Palo Alto,Toronto,Vancouver,Montreal,London,Dublin,Paris,Berlin,Munich,Zurich,Zürich,Amsterdam,Stockholm,Madrid,Barcelona,Lisbon,Milan,Rome,Vienna,Warsaw,Prague,Moscow,Istanbul,Cairo,Lagos,Nairobi,Dubai,Tehran,Karachi,Lahore,Islamabad,Dhaka,Kathmandu,Delhi,New Delhi,Mumbai,Bangalore,Bengaluru,Hyderabad,Chennai,Kolkata,Pune,Noida,Gurgaon,Gurugram,Jaipur,Ahmedabad,Beijing,Shanghai,Shenzhen,Taipei,Tokyo,Seoul,Busan,Daejeon,Seongnam,Jakarta,Bangkok,Hanoi,Manila,Sydney,Melbourne,São Paulo";
const ANYWHERE = /^\(?(remote(ly)?|hybrid|on-?site|online|virtual|work from home|원격|재택)\)?$/i;
const KOREAN =
  /^(대한민국,? ?)?(서울|경기|인천|부산|대구|대전|광주|울산|세종|제주|강원|충청?[남북]|전라?[남북]|경상?[남북]|성남|판교|수원|대한민국)(특별시|광역시|시|도)?(,? ([가-힣]{1,5}[시구군]|대한민국))*$/;

let regions: { names: Set<string>; codes: Set<string> } | undefined;

function knownRegions() {
  const english = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = letters
    .flatMap((a) => letters.map((b) => a + b))
    .filter((code) => english.of(code));
  const names = [...codes.map((code) => english.of(code) ?? ""), ...STATES];
  // After a comma these are far more often a subject or a company's form than a country.
  const usual = codes.filter((code) => !/^(AI|ML|QA|AG|SA|BS|IO|AR|PM|JS)$/.test(code));
  return {
    names: new Set(names.map((name) => name.toLowerCase())),
    codes: new Set([...usual, ...STATE_CODES.split(" ")]),
  };
}

const cities = new Set(CITIES.toLowerCase().split(","));
const bare = (text: string) => text.replace(/ ?\((remote|hybrid|on-?site)\)$|\.$/i, "").trim();

function isRegion(text: string, mayBeCode: boolean): boolean {
  regions ??= knownRegions();
  const name = bare(text);
  const code = /^[A-Z][a-z]\.$/.test(text) ? name.toUpperCase() : name;
  return (
    regions.names.has(name.toLowerCase()) ||
    ((mayBeCode || /^U[SK]A?$/.test(code)) && regions.codes.has(code))
  );
}

const isNamed = (text: string) =>
  cities.has(bare(text).toLowerCase()) || isRegion(text, false) || ANYWHERE.test(text);

const mayBeTown = (text: string) =>
  isNamed(text) ||
  (/^\p{Lu}[\p{L}.'’-]*( [\p{L}.'’-]+){0,3}$/u.test(text) &&
    !/ (?!de|am|upon|del|la)\p{Ll}/u.test(text) &&
    ![ROLE, EMPLOYER, DEGREE].some((words) => words.test(text)) &&
    (!SCHOOL.test(text) || /^(college (park|station)|state college|university park)$/i.test(text)));

export function isPlace(text: string): boolean {
  if (KOREAN.test(text) || /^(greater .+|.+ (metropolitan|bay)) area$/i.test(text)) return true;
  const pieces = text.replace(/(?<=\p{L}),? \d{5,6}(?=,|$)/u, "").split(/ ?[,/] ?/);
  const last = pieces.at(-1) ?? "";
  if (pieces.length > 3 || !pieces.slice(0, -1).every(mayBeTown)) return false;
  // In "Acme, Portland, OR", Acme is no town.
  const [first = "", second = ""] = pieces;
  const endsWithState = last.length <= 3 || STATES.includes(last);
  if (pieces.length === 3 && endsWithState && !isNamed(first) && !isRegion(second, true))
    return false;
  return isNamed(last) || (pieces.length > 1 && isRegion(last, true));
}

/** In "University of California, Davis", the town is a part of the name. */
export const isCampusOf = (school: string, town: string) =>
  /university of \S+$|^california state university$|(indian|national) institute/i.test(school) &&
  !isRegion(town, true);

/** Splits "Acme – Portland, OR" into a name and a place. The name is never empty. */
export function withoutPlace(text: string): [name: string, place?: string] {
  for (const { 0: separator, index } of text.matchAll(/ ?[,–—] ?| ?- |\s\((?=.*\)$)/g)) {
    const [name, rest] = [text.slice(0, index), text.slice(index + separator.length)];
    const place = separator.includes("(") ? rest.slice(0, -1) : rest;
    const [town = "", ...regions] = place.split(/, ?/);
    // In "Engineer, Acme, India", Acme is no town.
    const isDoubtful =
      separator.includes(",") &&
      !isNamed(town) &&
      (regions.length > 1
        ? !regions.every((one) => isRegion(one, true))
        : ROLE.test(name) && !/[,@]| at /.test(name) && (regions[0]?.length ?? 0) > 2);
    const isCampus = separator.includes(",") && regions.length === 0 && isCampusOf(name, town);
    if (name && isPlace(place) && !isDoubtful && !isCampus) return [name, place];
  }
  return [text];
}
