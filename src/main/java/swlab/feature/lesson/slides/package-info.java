/** A lesson as slides, for Present and for a PDF alike. */
@NullMarked
package swlab.feature.lesson.slides;

import org.jspecify.annotations.NullMarked;
