// What the server sends of the word game (mot/view.py and web/routes/words.py).

/** @typedef {"normal" | "easier" | "harder"} Role */
/** @typedef {{seat: number, letters: number | null}} Claim  No letters: IMPOSSIBLE. */
/** @typedef {{consonants: string, vowel?: string | null, role?: Role, doubles?: string}} Need */

/**
 * @typedef {object} State
 * @property {{language: string, target: number, doubles: string, bluff_guard: boolean}} options
 * @property {Role[]} roles
 * @property {number[]} scores
 * @property {"roll" | "search" | "countdown" | "reveal" | "verdict" | "over"} phase
 * @property {number} rolls
 * @property {number} roller
 * @property {string} consonants
 * @property {string | null} vowel
 * @property {Claim | null} claim
 * @property {Claim | null} interrupted
 * @property {string | null} word
 * @property {number[]} finalists
 */

/**
 * One roll in the score grid.
 * @typedef {object} Line
 * @property {string} consonants
 * @property {string | null} vowel
 * @property {number} roller
 * @property {"accepted" | "refused" | "no_word" | "wrong_length" | "missing_letters" | "impossible" | "silence"} ending
 * @property {number | null} seat
 * @property {number | null} letters
 * @property {string | null} word
 * @property {number[]} points
 * @property {number[]} totals
 */

/** @typedef {{consonants: string, count: number, vowel: string | null}} Choice  Any `count` of them would do. */

/**
 * @typedef {object} Verdict
 * @property {string} word
 * @property {boolean} accepted
 * @property {string} reason
 * @property {string | null} lemma
 * @property {string | null} form
 * @property {string[]} definitions
 * @property {Choice | null} [choice]
 */

/**
 * @typedef {object} Answers
 * @property {string} roll
 * @property {number | null} length
 * @property {string[]} words
 * @property {number | null} known_length
 * @property {string[]} known_words
 * @property {Verdict | null} best
 * @property {Verdict | null} best_known
 */

/** @typedef {{verdict: Verdict, solution: Answers, grade: string, points: number, mark: string}} Attempt */

/**
 * @typedef {object} Result
 * @property {Partial<Record<Role, Answers>>} solutions
 * @property {Verdict | null} verdict
 * @property {boolean | null} ruling
 * @property {number} length
 * @property {string} missing
 * @property {Choice | null} choice
 * @property {boolean} can_appeal
 * @property {number | null} conceder
 */

/**
 * @typedef {object} View
 * @property {State} state
 * @property {number} since
 * @property {number | null} deadline
 * @property {number | null} impossible_at
 * @property {number[]} highest
 * @property {number[]} gave_up
 * @property {number[]} throwers
 * @property {boolean} next_has_vowel
 * @property {Line[]} grid
 * @property {Result | null} result
 * @property {{voters: number[], votes: Record<number, boolean>} | null} ballot
 * @property {number[]} buzzers
 * @property {{seat: number, since: number, until: number | null} | null} buzz
 * @property {{topic: string, number: number, total: number, hint: string, again: boolean} | null} lesson
 */

/** @typedef {import("../../client/lib/types.js").Context<View>} Context */
/** @typedef {import("../../client/lib/dom.js").Child} Child */

export {};
