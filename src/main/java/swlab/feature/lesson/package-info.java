/** Lessons: Markdown files whose pictures, stated results and exercises all come from running the engine. */
@NullMarked
package swlab.feature.lesson;

import org.jspecify.annotations.NullMarked;
