import { join } from "node:path";
import { closeDatabase, DATABASE_FILE, openDatabase } from "../src/server/store/database";
import { folderWith } from "./folders";

/** A data folder with a month of made-up visits, entries and insights, up to today. */
export async function busyDataFolder(): Promise<string> {
  const data = folderWith();
  const database = await openDatabase(join(data, DATABASE_FILE));
  const ago = (time: string) => `strftime('%Y-%m-%dT%H:%M:%fZ', 'now', '-${time}')`;
  database.exec(`
    CREATE TEMP TABLE ages AS WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 44)
      SELECT n, date('now', -n || ' days') AS day FROM numbers;
    INSERT INTO visit_days SELECT day, 4 + n * n * 7 % 11 + max(0, 22 - 6 * abs(n - 9)) + iif(n < 4, 9, 0) FROM ages;
    UPDATE counter SET total = 1204, place = 'Seoul, South Korea';
    INSERT INTO visit_places VALUES ('Seoul, South Korea', 412), ('Seongnam, South Korea', 168),
      ('Seattle, United States', 96), ('Berlin, Germany', 61), ('São Paulo, Brazil', 24), ('Tokyo, Japan', 9);
    INSERT INTO guestbook (name, message, avatar, created_at, approved, reply) VALUES
      ('Joon', 'First! Did you draw the room yourself?', 'cap', ${ago("9 days")}, 1, 'Pixel by pixel.'),
      ('Hana', 'This takes me back. Be my ilchon?', 'rabbit', ${ago("4 days")}, 1, NULL),
      ('Deals', 'Cheap followers, best prices, click here', 'robot', ${ago("7 hours")}, 0, NULL),
      ('Zoë', 'Came for the resume, stayed for Mines.', 'buns', ${ago("25 minutes")}, 0, NULL);
    INSERT INTO insights SELECT day, 'resume', '', 1 + n * 5 % 4 FROM ages WHERE n % 3 != 2 AND n % 7 != 5;
    INSERT INTO insights SELECT day, column2, column3, column4 FROM ages JOIN (VALUES
      (0, 'tag', 'acme', 2), (0, 'tagResume', 'acme', 2), (3, 'tag', 'example-games', 1),
      (0, 'tagProject', 'acme Lantern', 2), (0, 'tagProject', 'acme Pebble', 1),
      (9, 'tagProject', 'sample-labs Tilewright', 1),
      (9, 'tag', 'sample-labs', 3), (9, 'tagResume', 'sample-labs', 1),
      (0, 'project', 'Lantern', 48), (1, 'project', 'Pebble', 31), (1, 'project', 'Tilewright', 12),
      (0, 'page', '/portfolio', 210), (0, 'page', '/portfolio/project', 96), (2, 'page', '/portfolio/diary/soft-shadows', 33),
      (0, 'referrer', 'jobs.example.com', 64), (4, 'referrer', 'github.example.com', 27)
    ) ON column1 = n`);
  closeDatabase(database);
  return data;
}
