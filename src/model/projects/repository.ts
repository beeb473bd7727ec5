/** One of a GitHub user's repositories, which may become a project. */
export interface RepositoryOffer {
  /** As `hompy add` takes it: github.com/USER/REPO. */
  source: string;
  name: string;
  description?: string;
  language?: string;
  stars: number;
}

const DEFAULT_COUNT = 6;

/** The first six, without USER/USER, which only holds the README of the user's profile. */
export const defaultOffers = (offers: RepositoryOffer[]) =>
  offers.filter(({ source }) => !/\/([^/]+)\/\1$/i.test(source)).slice(0, DEFAULT_COUNT);
