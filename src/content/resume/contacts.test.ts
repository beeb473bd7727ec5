import { afterAll, expect, test } from "vitest";
import { basics, siteOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { mailLink, phoneLink } from "./contacts";

afterAll(removeFolders);

const contactsWith = async (more, settings) =>
  (await siteOf({ basics: { ...basics, ...more } }, settings)).owner.contacts;

test("an email address cannot add a subject or recipients to its link", () => {
  expect(mailLink("a+b@example.com")).toBe("mailto:a+b@example.com");
  expect(new URL(mailLink("a@example.com?bcc=b@example.com")).search).toBe("");
});

test.each([
  ["(555) 010-0199", "tel:5550100199"],
  ["+44 (0)20 7946 0000", "tel:+442079460000"],
  ["010–0000–0000", "tel:01000000000"],
  ["555 0100 ext. 12", undefined],
  ["010-0000-0000 / 02-000-0000", undefined],
  ["010-****-0000", undefined],
  ["On request", undefined],
])("the phone number %j dials %s", (phone, link) => {
  expect(phoneLink(phone)).toBe(link);
});

test.each([
  [{ city: "수원시", region: "경기도", countryCode: "KR" }, "ko", "대한민국 경기도 수원시"],
  [{ city: "Austin", region: "TX", countryCode: "US" }, "ko", "Austin, TX, US"],
  [{ city: "Suwon", countryCode: "KR" }, "en", "Suwon, KR"],
  [{ countryCode: "kr" }, "en", "South Korea"],
])("the place %j reads in %s as %s", async (location, language, text) => {
  expect(await contactsWith({ location }, `language: ${language}`)).toEqual([{ text }]);
});

test.each([
  [
    { network: "LinkedIn", username: "이바다" },
    [{ text: "linkedin.com/in/이바다", link: "https://www.linkedin.com/in/이바다" }],
  ],
  [
    { network: "Scholar", url: "a.example/u/7" },
    [{ text: "Scholar: a.example/u/7", link: "https://a.example/u/7" }],
  ],
  [
    { network: "GitLab", username: "ada", url: "gitlab.com/7" },
    [{ text: "gitlab.com/7", link: "https://gitlab.com/7" }, { text: "GitLab: ada" }],
  ],
  [{ network: "GitHub", username: "../x" }, [{ text: "GitHub: ../x" }]],
])("the profile %j loses nothing", async (profile, contacts) => {
  expect(await contactsWith({ profiles: [profile] })).toEqual(contacts);
});
