# One file for each application. It selects from your resume, so a typo is fixed in one place.
# Copy this to acme.yaml, remove the # before the keys you want, and write the file to send:
#   npx --no -- hompy resume applications/acme.pdf --for acme
# It may also end in .docx, .txt or .md. Add --letter for the cover letter.
# Nothing in this folder is published. node_modules/hompy/docs/applications.md has the rest.

# company: Acme
# What has no `for` in the resume always stays. What has one stays if it shares a tag with this.
# focus: [backend]
# label: Backend Engineer
# summary: Two lines on why you fit this job.
# Only these projects, in this order.
# projects: [Example Project]
# One of your site's languages.
# language: en
# pdf: { pages: 1, style: serif }
# letter: |
#   Dear hiring team,
#
#   Say what you built that they need.
#
#   Sincerely,
#   Your name
