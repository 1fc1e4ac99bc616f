package swlab.engine.picture;

/** How a box is filled and outlined. */
public enum Look {
    /** A border around the paper colour: a raw value. */
    OUTLINE,
    /** A border around a light fill: an aggregate. */
    TINT,
    /** A tint with a heavy border: what the current step touches. */
    STRONG,
    /** A dashed border around the paper colour: something not held. */
    DASHED,
    /** A heavy border and no fill. */
    FRAME,
    /** A light fill and no border. */
    WASH,
    /** Filled with the role's ink: a chart's bar. */
    SOLID
}
