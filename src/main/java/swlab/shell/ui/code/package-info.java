/** The screen Your code: an editor, the verdict on what is in it, and the animation of its run. */
@NullMarked
package swlab.shell.ui.code;

import org.jspecify.annotations.NullMarked;
