package swlab.feature.bench.chart;

import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;

/** The part of a figure between its heading and its footer. */
interface Panel {
    String heading();

    /** What the data says, in a sentence or two. */
    String caption();

    /** The size is that of ordinary text. */
    void draw(Sketch sketch, Rect area, double size);
}
