// Email addresses, URLs and phone numbers, as a resume prints them.

const EMAIL = String.raw`[\p{L}\d._%+-]{1,64} ?@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+`;
/** A bare name needs a usual ending, so that Node.js and B.Tech are no URLs. */
const ENDING =
  "(?:com|org|net|edu|dev|app|xyz|info|tech|site|page|blog|online|(?!js|ts|py|sc)[a-z]{2})";
const URL_TEXT = String.raw`(?:https?://|www\.)[^\s|•·,]*[^\s|•·,.)]|(?<![\p{L}\d.])(?:[A-Za-z\d][\w-]+\.)+${ENDING}(?![\p{L}\d])(?:/[^\s|•·,]*[^\s|•·,.)]|/)?`;
/** At least nine digits, or seven after a country code, so that no date or range of years matches. */
const PHONE = String.raw`(?<![\d\p{L}])(?:\(?\+[ (]?\d(?:[ ().\p{Pd}\ufffd]{0,3}\d){6,14}|\d{3}/\d{3}-\d{4}|(?<!\d[.-]|\p{L}/[\w-]{1,40}-)(?!(?:19|20)\d\d[./-]\d\d?[./ -]|\d{5} \(?\d{3}\D+\d{3}\D\d{4})\(?\d(?:[ ().\p{Pd}\ufffd]{0,3}\d){8,13})(?!\d)`;

export const CONTACT = new RegExp(
  `(?<email>${EMAIL})|(?<url>${URL_TEXT})|(?<phone>${PHONE})`,
  "gu",
);

export const printsContact = (text: string) => text.search(CONTACT) >= 0;

const WHOLE_URL = new RegExp(`^(?:${URL_TEXT})$`, "u");
export const isUrl = (text: string) => WHOLE_URL.test(text);

const LABELS =
  "e-?mail|mail|phone|telephone|tel|mobile|mob|cell|ph|contact|no|number|home|work|id|web|website|site|homepage|portfolio|blog|my|personal|company|other|link|links|url|location|profile|name|[empt]|linkedin|git-?hub|gitlab|resume|résumé|cv|curriculum|vitae|이메일|메일|전화|전화번호|연락처|휴대폰|휴대전화|핸드폰|깃허브|깃헙|블로그|포트폴리오|전자우편|이름|성명|한글|한자|이력서";

const LABEL = new RegExp(`^(?:${LABELS})$`, "i");

/** Whether every word only says what kind of contact follows, or that this is a resume. */
export const isContactLabel = (text: string) =>
  (text.match(/\p{L}+(?:-\p{L}+)*/gu) ?? []).every((word) => LABEL.test(word));
