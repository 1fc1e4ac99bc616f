package swlab.feature.classroom.moodle;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Reads a bank and marks answers by Moodle's rules, as docs/moodle.md lists them. It shares no code with the writer. */
public final class ImportedBank {
    private static final Pattern BLANK = Pattern.compile(
            "\\{\\d*:(NUMERICAL|MULTICHOICE|SHORTANSWER_C|SHORTANSWER):(.*?)(?<!\\\\)}", Pattern.DOTALL);

    record Choice(String text, double fraction, double tolerance, String feedback) {}

    /** One place to answer: a whole question, or a blank of a cloze. */
    record Field(String type, boolean withCase, List<Choice> choices) {
        /** The first that fits a typed text or an option's label. */
        Choice mark(String response) {
            return choices.stream()
                    .filter(choice -> fits(choice, response))
                    .findFirst()
                    .orElse(new Choice(response, 0, 0, ""));
        }

        List<String> right() {
            return choices.stream()
                    .filter(choice -> choice.fraction() > 0)
                    .map(Choice::text)
                    .toList();
        }

        private boolean fits(Choice choice, String response) {
            if (type.equals("multichoice")) {
                return choice.text().equals(response);
            }
            if (type.equals("numerical")) {
                double value = Double.parseDouble(choice.text());
                return response.matches("[-+\\d.eE]+")
                        && Math.abs(Double.parseDouble(response) - value)
                                <= choice.tolerance() + 1e-14 * Math.max(1, Math.abs(value));
            }
            String regex = Stream.of(choice.text().split("(?<!\\\\)\\*", -1))
                    .map(bit -> Pattern.quote(bit.replace("\\*", "*")))
                    .collect(Collectors.joining(".*"));
            return response.strip().matches((withCase ? "" : "(?iu)") + regex);
        }
    }

    /** The text is HTML, without the blanks. */
    public record Item(List<String> category, String name, String text, List<Field> fields, Element xml) {
        Field field() {
            assertThat(fields).hasSize(1);
            return fields.get(0);
        }

        String part(String element) {
            return plain(textOf(xml, element));
        }

        byte[] file(String fileName) {
            return children(children(xml, "questiontext").get(0), "file").stream()
                    .filter(file -> file.getAttribute("name").equals(fileName))
                    .map(file -> Base64.getDecoder().decode(file.getTextContent()))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private ImportedBank() {}

    public static List<Item> read(byte[] bytes) throws Exception {
        Element quiz = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(bytes))
                .getDocumentElement();
        assertThat(quiz.getTagName()).isEqualTo("quiz");
        List<Item> items = new ArrayList<>();
        List<String> category = List.of();
        for (Element question : children(quiz, "question")) {
            String type = question.getAttribute("type");
            if (type.equals("category")) {
                category = Stream.of(textOf(question, "category").split("(?<!/)/(?!/)"))
                        .map(name -> name.replace("//", "/").strip())
                        .toList();
                continue;
            }
            String text = textOf(question, "questiontext");
            List<Field> fields = type.equals("cloze") ? blanks(text) : List.of(field(type, question));
            assertThat(fields)
                    .isNotEmpty()
                    .allSatisfy(field -> assertThat(field.right()).isNotEmpty());
            items.add(new Item(
                    category, textOf(question, "name"), BLANK.matcher(text).replaceAll(""), fields, question));
        }
        return items;
    }

    /** What a browser shows of some HTML. */
    static String plain(String html) {
        return decoded(html.replaceAll("<[^>]*>", ""));
    }

    private static Field field(String type, Element question) {
        List<Choice> choices = new ArrayList<>();
        for (Element answer : children(question, "answer")) {
            double fraction = Double.parseDouble(answer.getAttribute("fraction")) / 100;
            assertThat(DoubleStream.concat(
                            DoubleStream.of(0), IntStream.rangeClosed(1, 10).mapToDouble(parts -> 1.0 / parts)))
                    .anyMatch(allowed -> Math.abs(allowed - Math.abs(fraction)) < 1e-5);
            String text = contentOf(answer, "text");
            choices.add(new Choice(
                    type.equals("multichoice") ? plain(text) : text,
                    fraction,
                    type.equals("numerical") ? Double.parseDouble(contentOf(answer, "tolerance")) : 0,
                    plain(textOf(answer, "feedback"))));
        }
        return new Field(type, contentOf(question, "usecase").equals("1"), choices);
    }

    private static List<Field> blanks(String text) {
        List<Field> fields = new ArrayList<>();
        for (Matcher blank = BLANK.matcher(text); blank.find(); ) {
            String type = blank.group(1).replace("_C", "").toLowerCase(Locale.ROOT);
            List<Choice> choices = new ArrayList<>();
            for (String alternative : blank.group(2).split("(?<!\\\\)~", -1)) {
                String[] parts = alternative.replaceFirst("^(=|%0%)", "").split("(?<!\\\\)#", 2);
                String answer = unquoted(parts[0]);
                boolean number = type.equals("numerical");
                choices.add(new Choice(
                        number ? answer.split(":", 2)[0] : type.equals("multichoice") ? plain(answer) : answer,
                        alternative.startsWith("=") ? 1 : 0,
                        number ? Double.parseDouble(answer.split(":", 2)[1]) : 0,
                        parts.length > 1 ? plain(unquoted(parts[1])) : ""));
            }
            fields.add(new Field(type, blank.group(1).endsWith("_C"), choices));
        }
        return fields;
    }

    private static String unquoted(String text) {
        return decoded(text).replace("\\}", "}").replace("\\#", "#");
    }

    private static String decoded(String text) {
        Map<String, String> named = Map.of("amp", "&", "lt", "<", "gt", ">");
        return Pattern.compile("&(amp|lt|gt|#(\\d+));")
                .matcher(text)
                .replaceAll(entity -> Matcher.quoteReplacement(
                        entity.group(2) == null
                                ? requireNonNull(named.get(entity.group(1)))
                                : Character.toString(Integer.parseInt(entity.group(2)))));
    }

    private static String textOf(Element parent, String name) {
        return children(parent, name).stream()
                .map(child -> contentOf(child, "text"))
                .collect(Collectors.joining("|"));
    }

    private static String contentOf(Element parent, String name) {
        return children(parent, name).stream()
                .map(child -> child.getTextContent().strip())
                .collect(Collectors.joining());
    }

    private static List<Element> children(Element parent, String name) {
        NodeList nodes = parent.getChildNodes();
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(node -> node.getNodeName().equals(name))
                .map(Element.class::cast)
                .toList();
    }
}
