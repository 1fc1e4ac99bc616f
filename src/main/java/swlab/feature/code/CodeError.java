package swlab.feature.code;

/** Something to underline. Lines and columns count from 1, and the end column is the first one past the fault. */
public record CodeError(int line, int column, int endColumn, String message) {}
