import type { Catalog } from "./catalog";

/** The build writes these into the resume's text and the PDF. */
export const resumeContent = {
  work: { en: "Experience", ko: "경력" },
  education: { en: "Education", ko: "학력" },
  certificates: { en: "Certifications", ko: "자격증" },
  awards: { en: "Awards", ko: "수상" },
  volunteer: { en: "Volunteering", ko: "봉사 활동" },
  publications: { en: "Publications", ko: "논문 및 저술" },
  references: { en: "References", ko: "추천사" },
  languages: { en: "Languages", ko: "언어" },
  interests: { en: "Interests", ko: "관심 분야" },
  degreeIn: { en: "{degree} in {area}", ko: "{area} {degree}" },
  score: { en: "GPA {score}", ko: "학점 {score}" },
  courses: { en: "Courses: {courses}", ko: "수강 과목: {courses}" },
  ongoing: { en: "Present", ko: "현재" },
  months: {
    en: ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
    ko: ["1월", "2월", "3월", "4월", "5월", "6월", "7월", "8월", "9월", "10월", "11월", "12월"],
  },
  monthAndYear: { en: "{month} {year}", ko: "{year}년 {month}" },
  pageOf: { en: "Page {page} of {pages}", ko: "{page} / {pages}쪽" },
  mobileCertificates: { en: "Certificates", ko: "자격증" },
  mobileLanguages: { en: "Language", ko: "언어" },
} satisfies Catalog;
