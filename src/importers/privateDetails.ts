/** Labels of details that suit a resume sent to one employer, but not a public site. */
const PRIVATE_LABEL =
  /^(date of birth|birth ?(date|day|place)?|place of birth|born|d\.?o\.?b\.?|age|((home|postal|street|permanent|current) )?address|marital status|passport( no\.?| number)?|(father|mother)['’]?s name|personal (details|data|info(rmation)?)|geburts\p{L}+|anschrift|adresse|date de naissance|fecha de nacimiento|생년월일|주소|出生日期|生年月日|住所)\s*(:|$)/iu;

export const isPrivateLabel = (label = "") => PRIVATE_LABEL.test(label);

/** Nine digits or more, with only a phone number's separators between them. */
const PHONE = /\d(?:[ ().-]{0,2}\d){8}/;
const EMAIL = /[^\s@]@[^\s@]+\.\p{L}/u;

export const hasContact = (text: string) => PHONE.test(text) || EMAIL.test(text);
