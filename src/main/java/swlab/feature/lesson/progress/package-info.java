/** What a learner has done: saved progress, the answers file that homework is handed in as, and its grading. */
@NullMarked
package swlab.feature.lesson.progress;

import org.jspecify.annotations.NullMarked;
