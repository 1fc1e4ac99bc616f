package swlab.engine.picture;

public record Point(double x, double y) {}
