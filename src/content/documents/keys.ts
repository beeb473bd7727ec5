/** Front matter keys, each followed by the names that blog engines have for it. */
export const KEYS = {
  description: ["description", "summary", "excerpt", "subtitle"],
  tags: ["tags", "tag", "categories", "category", "technologies", "stack"],
  cover: [
    ...["cover", "coverImage", "image", "heroImage", "featuredImage", "featureImage"],
    ...["thumbnail", "banner", "ogImage", "header"],
  ],
  pictures: ["pictures", "images", "screenshots"],
  slug: ["slug", "urlSlug", "postSlug"],
  website: ["website", "link"],
  demo: ["demo", "demoUrl", "live"],
  source: ["source", "github", "repo", "repository"],
  order: ["order", "weight"],
};
