package swlab.engine.value;

/** A value in the stream, with its arrival number: 0 for the first ever pushed. */
public record Element(int arrival, Value value) {
    public double number() {
        return value.asDouble();
    }

    public String text() {
        return value.text();
    }
}
