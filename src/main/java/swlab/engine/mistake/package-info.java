/** The known mistakes, each as an algorithm that runs. Lessons, checks, the playground and the judge all use these. */
@NullMarked
package swlab.engine.mistake;

import org.jspecify.annotations.NullMarked;
