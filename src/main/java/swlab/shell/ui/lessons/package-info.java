/** The course and its exercises. */
@NullMarked
package swlab.shell.ui.lessons;

import org.jspecify.annotations.NullMarked;
