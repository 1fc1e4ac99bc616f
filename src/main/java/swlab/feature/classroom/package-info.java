/** What a teacher gives to a class and gets back from it. */
@NullMarked
package swlab.feature.classroom;

import org.jspecify.annotations.NullMarked;
