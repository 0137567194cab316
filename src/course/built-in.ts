import type { Chapter, Lesson, Page } from './lesson';

export type CourseLanguage = 'en' | 'ja';

type Loaders<Content> = ReadonlyMap<string, () => Promise<{ default: Content }>>;

/** What the build makes of `lessons/`, for one language. */
export interface CourseModule {
  readonly chapters: readonly Chapter[];
  readonly lessons: Loaders<Lesson>;
  readonly pages: Loaders<Page>;
}

const loadCourse = async (language: CourseLanguage): Promise<CourseModule> =>
  (await (language === 'ja' ? import('virtual:course/ja') : import('virtual:course/en'))).default;

export const loadChapters = async (language: CourseLanguage): Promise<readonly Chapter[]> =>
  (await loadCourse(language)).chapters;

/** Undefined if the course has no such lesson. */
export const loadLesson = async (
  name: string,
  language: CourseLanguage,
): Promise<Lesson | undefined> =>
  (await (await loadCourse(language)).lessons.get(name)?.())?.default;

export const loadPage = async (name: string, language: CourseLanguage): Promise<Page | undefined> =>
  (await (await loadCourse(language)).pages.get(name)?.())?.default;
