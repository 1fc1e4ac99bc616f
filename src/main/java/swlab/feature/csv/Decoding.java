package swlab.feature.csv;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Tells a file's encoding from its first bytes. */
final class Decoding {
    private static final Messages TEXT = Messages.of(Decoding.class);
    private static final List<String> NOT_TEXT = List.of(
            "PK\3\4", "PAR1", "%PDF", "\037\213", "\320\317\021\340", "\211PNG", "\377\330\377", "SQLite format");

    private Decoding() {}

    static Charset charset(String name) {
        try {
            return Charset.forName(name.replace("latin-", "latin"));
        } catch (IllegalArgumentException e) {
            throw new BadInput(TEXT.get(
                    "notChoice",
                    Setting.ENCODING.title(),
                    BadInput.quote(name),
                    String.join(", ", Setting.ENCODING.choices())));
        }
    }

    static String name(Charset charset) {
        return charset.name().toLowerCase(Locale.ROOT);
    }

    static Charset guess(byte[] start) {
        String raw = new String(start, 0, Math.min(start.length, 1024), StandardCharsets.ISO_8859_1);
        if (NOT_TEXT.stream().anyMatch(raw::startsWith)) {
            throw new BadInput(TEXT.get("notText"));
        }
        if (raw.startsWith("\377\376\0\0")) {
            return Charset.forName("UTF-32LE");
        }
        // Without a byte order mark, UTF-16 shows as a zero in every other byte.
        if (raw.startsWith("\377\376") || (zeros(raw, 1) > raw.length() / 4 && zeros(raw, 0) == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if (raw.startsWith("\376\377") || (zeros(raw, 0) > raw.length() / 4 && zeros(raw, 1) == 0)) {
            return StandardCharsets.UTF_16BE;
        }
        if (raw.chars().filter(c -> c < '\t' || (c > '\r' && c < 26)).count() > 2 + raw.length() / 20) {
            throw new BadInput(TEXT.get("notText"));
        }
        boolean broken = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(start), CharBuffer.allocate(start.length), false)
                .isError();
        return broken && !raw.startsWith("\357\273\277") ? Charset.forName("windows-1252") : StandardCharsets.UTF_8;
    }

    private static long zeros(String raw, int parity) {
        return IntStream.range(0, raw.length())
                .filter(i -> i % 2 == parity && raw.charAt(i) == 0)
                .count();
    }
}
