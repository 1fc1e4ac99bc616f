/** The {@code .swl} text format, its model, and the pushes and pops it stands for. */
@NullMarked
package swlab.engine.scenario;

import org.jspecify.annotations.NullMarked;
