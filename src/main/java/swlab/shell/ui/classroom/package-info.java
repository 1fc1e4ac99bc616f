/** Grading a class in the app. */
@NullMarked
package swlab.shell.ui.classroom;

import org.jspecify.annotations.NullMarked;
