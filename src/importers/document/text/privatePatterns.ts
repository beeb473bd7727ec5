// How a resume words a birth date, a street address and other personal details.
import { isPrivateLabel } from "../../privateDetails";
import { DAY } from "./periodInText";

export const [BIRTH, STREET, PERSONAL] = ["a birth date", "a street address", "a personal detail"];

type Patterns = [kind: string, pattern: RegExp][];

const IDENTITY = String.raw`(?:passport|ssn|social security|national id|aadhaa?r|cnic|nid|nric)(?: no\.?| number)?|주민(?:등록)?번호`;
/** A Korean form asks for these. */
const MILITARY =
  "병역(?:구분|여부)?|군별|군번|병과|계급|복무 ?기간|면제 ?사유|보훈 ?(?:대상자?)? ?(?:여부)?";

const DATE_OF_BIRTH = "date[ ./-]*of[ ./-]*birth";

const LABELS = Object.entries({
  [BIRTH]: String.raw`${DATE_OF_BIRTH}|birth ?(?:date|day)?|d\.? ?o\.? ?b\.?|born|age|생년월일|생일|출생|나이|연령`,
  [STREET]: String.raw`(?:(?:home|postal|mailing|street|permanent|current|present|residential) )?address(?: for (?:communication|correspondence))?|addr\.?|(?:현 ?)?주 ?소|거주지`,
  [PERSONAL]: `gender|sex|(?:marital|civil|veteran|disability) status|nationality|religion|place of (?:birth|issue)|(?:father|mother)(?:['’]?s)? name|emergency (?:contact|phone|number)|비상 ?연락[처망]|긴급 ?연락처|blood (?:group|type)|caste|(?:current|expected) (?:salary|ctc)|성별|국적|종교|본적|혈액형|(?:결혼|장애) ?(?:여부|유무)|(?:희망|직전)? ?연봉|${IDENTITY}|${MILITARY}`,
});
/** A value ends at the next separator or contact. A URL after "Address" is not a street. */
const VALUE = String.raw`(?! ?https?:)(?:(?! [|•·] | (?:e-?mail|phone|mobile|tel)\b| (?:이메일|연락처|휴대폰)| \S{1,64}@).)*`;

const labelled = (before: string, after: string): Patterns =>
  LABELS.map(([kind, label]) => [kind, new RegExp(`${before}(?:${label})${after}`, "giu")]);

/** A label with a cell of its own, as in a table. */
const LABEL_ALONE = labelled("^", " ?[:：]?$");

/** Among personal details, "Community" asks for a religion or a caste. */
export const kindOfLabel = (text: string, isContact = false) =>
  isContact && /^community ?:?$/i.test(text)
    ? PERSONAL
    : LABEL_ALONE.find(([, label]) => text.search(label) === 0)?.[0];

/** A sidebar may give each detail a heading of its own, as in "Date / Place of birth". */
export const isPrivateTitle = (title: string) =>
  title
    .replace(/ (details|information)$/i, "")
    .split(/ ?[/&] ?| and /i)
    .some((part) => kindOfLabel(part) ?? (isPrivateLabel(part) || /^family$/i.test(part)));

const MONTH_AND_DAY = String.raw`(?:${DAY}[ ./-]+(?:of )?|\p{L}{3,9}\.? ){0,2}(?:${DAY},? )?`;
const STREET_TYPE = "Street|St|Avenue|Ave|Road|Rd|Lane|Ln|Boulevard|Blvd|Crescent|Parkway|Pkwy";
const UNIT = String.raw`(?:,? ?(?:Apt|Apartment|Unit|Suite|Ste|#)\.? ?#?[\w-]+)?`;

/** Sure enough to be taken out of any text. */
export const ANYWHERE: Patterns = [
  ...labelled("(?<=^|[|•·] ?)", `(?: ?[:：]| [-–] )${VALUE}`),
  [
    BIRTH,
    new RegExp(
      String.raw`\b(?:born(?: on| in)?|${DATE_OF_BIRTH}(?: is)?|dob):? ${MONTH_AND_DAY}(?:19|20)\d\d`,
      "giu",
    ),
  ],
  [
    BIRTH,
    /(?:\d{4}[.년] ?\d\d?[.월] ?\d\d?[.일]?|\d{2,4}년) ?생(?![가-힣])|\(?만 ?\d\d ?세\)?(?![가-힣])|\b\d{6}-[1-4]\d{6}\b/g,
  ],
  // "2020 Wall Street Hackathon" is no address.
  [
    STREET,
    new RegExp(
      String.raw`\b(?!(?:19|20)\d\d \S+ (?:Street|Road) [A-Z])\d{1,6}[A-Za-z]?,? (?:[\p{Lu}\d][\p{L}\d.'’-]* ){1,4}(?:${STREET_TYPE})\b\.?(?: [NS]?[EW]?\b)?${UNIT},?`,
      "gu",
    ),
  ],
  [
    STREET,
    /(?<=[가-힣][시구군읍면] )[가-힣\d]+(?:로|길|동) ?\d[\d-]*(?:번?길 ?[\d-]+|번지)?(?![가-힣\d%])[^|•·]*/g,
  ],
];

/** Among the contacts, a label needs no colon, and may stand anywhere. */
export const AMONG_CONTACTS = labelled(
  String.raw`(?<!\p{L}|(?:mail|web) )`,
  String.raw`(?: ?[:：]| [-–] |\. | (?=[\d(])|(?<=[가-힣]|status|nationality) |(?<=sex|gender) (?=(?:[mf]|(?:fe)?male)\b))${VALUE}`,
);

export const STREET_WORD =
  /\b(street|avenue|road|lane|drive|blvd|apt|apartments?|flat|floor|block|sector|colony|nagar|hostel|taluk|tehsil|mandal|brgy|barangay|purok|house|room|p\.? ?o\.? box|rue|calle|via|rua)\b|stra(ss|ß)e|-(ro|gil|dong)\b|[가-힣](동|로|길|아파트)([ \d]|$)/i;
export const BARE_DATE =
  /^\(?(\d{1,4}[./년-] ?\d\d?[./월-] ?\d{1,4}|(\d\d?\w* )?\p{L}{3,9},? (\d\d?\w*,? )?(19|20)\d\d$|(19|20)\d\d\b(?! \p{L})|\d\d (years|anos|y\/o))/u;
/** A day, a month and a year in digits, which no period of work or study is written as. */
export const FULL_DATE = /^(\d\d?([./-])\d\d?\2\d{4}|\d{4}([./-])\d\d?\3\d\d?)\.?$/;
export const POSTCODE = /[ ,-]*\b([A-Z]\d[A-Z] ?\d[A-Z]\d|\d[\d -]{3,12}\d)\b/g;
