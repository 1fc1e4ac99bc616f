package swlab.feature.code.jvm;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Takes what a solution prints. It keeps the start, and stops a flood. */
final class PrintedText extends OutputStream {
    private final ByteArrayOutputStream fresh = new ByteArrayOutputStream();
    private final long kept;
    private final long allowed;
    private long length;

    PrintedText(long kept, long allowed) {
        this.kept = kept;
        this.allowed = allowed;
    }

    @Override
    public void write(int single) {
        write(new byte[] {(byte) single}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
        fresh.write(bytes, from, (int) Math.max(0, Math.min(count, kept - length)));
        length += count;
        if (length > allowed) {
            throw StepCounter.stop("output", StepCounter.currentLine());
        }
    }

    /** What was printed since the last call. */
    String take() {
        String text = fresh.toString(StandardCharsets.UTF_8);
        fresh.reset();
        return text.replace("\r\n", "\n");
    }
}
