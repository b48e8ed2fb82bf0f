import { Injectable, inject } from '@angular/core';
import { tidiedFragment } from '../core/formats/link-text';
import { CHALLENGE_LINK, ChallengeController } from './challenge.controller';
import { LESSON_LINK, LessonController } from './lesson.controller';
import { OpenController } from './open.controller';
import { TOUR_LINK, TourController } from './tour.controller';

/** The fragment of an address that leads to something else than a pattern. */
export const ACTIVITY_LINK = /#((?:tour|challenge|lesson)\..*)/;

/** Follows the fragment of one of the application's own links. */
@Injectable({ providedIn: 'root' })
export class LinkController {
  private readonly tour = inject(TourController);
  private readonly challenges = inject(ChallengeController);
  private readonly lessons = inject(LessonController);
  private readonly opener = inject(OpenController);

  async follow(fragment: string): Promise<void> {
    const link = tidiedFragment(fragment);
    if (link.startsWith(TOUR_LINK)) await this.tour.goTo(link.slice(TOUR_LINK.length));
    else if (link.startsWith(CHALLENGE_LINK)) await this.challenges.openLink(link.slice(CHALLENGE_LINK.length));
    else if (link.startsWith(LESSON_LINK)) await this.lessons.openLink(link.slice(LESSON_LINK.length));
    else if (link) await this.opener.openLink(link);
  }
}
