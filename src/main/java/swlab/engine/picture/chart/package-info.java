/** Line, point and bar charts drawn into a sketch, shared by every screen and export. */
@NullMarked
package swlab.engine.picture.chart;

import org.jspecify.annotations.NullMarked;
