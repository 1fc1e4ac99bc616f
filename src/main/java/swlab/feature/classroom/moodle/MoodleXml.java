package swlab.feature.classroom.moodle;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import swlab.feature.classroom.moodle.MoodleQuestion.Answer;
import swlab.feature.classroom.moodle.MoodleQuestion.Kind;

/** Writes the elements that Moodle's importer reads. docs/moodle.md names the source that this follows. */
final class MoodleXml {
    private static final int LONGEST_NAME = 200;
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private final Writer text;
    private final XMLStreamWriter xml;

    MoodleXml(OutputStream out) throws XMLStreamException {
        text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        open("quiz");
    }

    /** The questions that follow go into this category. */
    void category(List<String> path) throws XMLStreamException {
        open("question", "type", "category");
        open("category");
        // Under "top", no name is taken for one of Moodle's own. A slash within a name is doubled.
        leaf(
                "text",
                path.stream()
                        .map(part -> name(part).replace("/", "//"))
                        .collect(Collectors.joining(" / ", "top / ", "")));
        close();
        close();
    }

    void question(String name, BankEntry entry) throws XMLStreamException {
        MoodleQuestion question = entry.question();
        Kind kind = question.kind();
        open("question", "type", kind.type());
        open("name");
        leaf("text", name(name));
        close();
        open("questiontext", "format", "html");
        leaf("text", entry.text());
        for (Map.Entry<String, Supplier<byte[]>> file : entry.files().entrySet()) {
            open("file", "name", file.getKey(), "path", "/", "encoding", "base64");
            xml.writeCharacters(
                    Base64.getEncoder().encodeToString(file.getValue().get()));
            close();
        }
        close();
        html("generalfeedback", entry.explanation());
        leaf("penalty", "0.3333333");
        if (kind != Kind.BLANKS) {
            leaf("defaultgrade", "1");
        }
        if (kind.hasOptions()) {
            leaf("single", Boolean.toString(kind != Kind.SOME_OF));
            leaf("shuffleanswers", Boolean.toString(kind == Kind.ONE_OF_SHUFFLED));
            leaf("answernumbering", "none");
            leaf("showstandardinstruction", "0");
            html("partiallycorrectfeedback", question.partlyRight());
        } else if (kind == Kind.WORDS || kind == Kind.WORDS_WITH_CASE) {
            leaf("usecase", kind == Kind.WORDS ? "0" : "1");
        }
        for (Answer answer : question.answers()) {
            answer(kind, answer);
        }
        for (String hint : entry.hints()) {
            html("hint", hint);
        }
        close();
    }

    void finish() throws XMLStreamException, IOException {
        close();
        xml.flush();
        text.flush();
    }

    private void answer(Kind kind, Answer answer) throws XMLStreamException {
        String percent = BigDecimal.valueOf(answer.percent())
                .setScale(5, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
        open("answer", "fraction", percent, "format", kind.hasOptions() ? "html" : "plain_text");
        leaf("text", kind.hasOptions() ? MoodleHtml.escape(answer.text()) : answer.pattern());
        html("feedback", MoodleHtml.paragraph(answer.feedback()));
        if (kind == Kind.NUMBER) {
            leaf("tolerance", Double.toString(answer.tolerance()));
        }
        close();
    }

    /** Moodle strips from a name whatever looks like a tag, and its names have a limited length. */
    private static String name(String title) {
        String plain = title.replace('<', '‹').replace('>', '›').strip();
        return plain.codePointCount(0, plain.length()) <= LONGEST_NAME
                ? plain
                : plain.substring(0, plain.offsetByCodePoints(0, LONGEST_NAME)) + "…";
    }

    private void html(String element, String html) throws XMLStreamException {
        open(element, "format", "html");
        leaf("text", html);
        close();
    }

    private void leaf(String element, String content) throws XMLStreamException {
        open(element);
        xml.writeCharacters(NOT_XML.matcher(content).replaceAll("\uFFFD"));
        close();
    }

    private void open(String element, String... namesAndValues) throws XMLStreamException {
        xml.writeStartElement(element);
        for (int index = 0; index < namesAndValues.length; index += 2) {
            xml.writeAttribute(namesAndValues[index], namesAndValues[index + 1]);
        }
    }

    private void close() throws XMLStreamException {
        xml.writeEndElement();
        xml.writeCharacters("\n");
    }
}
