#include "markup/html_names.h"

#include "base/unicode.h"

static const struct {
    uint32_t facts;
    const char *names;
} groups[] = {
    {HTML_VOID, "area base basefont bgsound br col embed hr img input keygen link meta param "
                "source track wbr "},
    {HTML_RAW_TEXT, "iframe noembed noframes noscript script style xmp "},
    {HTML_ESCAPED_TEXT, "textarea title "},
    {HTML_SKIPS_NEWLINE, "listing pre textarea "},
    {HTML_CLOSES_P | HTML_SPECIAL,
     "address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption "
     "figure footer form header hgroup hr li listing main menu nav ol p pre search section summary "
     "table ul xmp "},
    {HTML_HEADING | HTML_CLOSES_P | HTML_SPECIAL | HTML_LEAVES_FOREIGN, "h1 h2 h3 h4 h5 h6 "},
    {HTML_SPECIAL, "body button "},
    {HTML_SCOPE | HTML_SPECIAL, "applet caption marquee object select table td template th "},
    {HTML_FORMATTING, "a b big code em font i nobr s small strike strong tt u "},
    {HTML_TABLE_PART | HTML_SPECIAL, "caption col colgroup tbody td tfoot th thead tr "},
    {HTML_TABLE_FRAME, "colgroup table tbody tfoot thead tr "},
    {HTML_LEAVES_FOREIGN,
     "b big blockquote body br center code dd div dl dt em embed head hr i img li listing menu "
     "meta nobr ol p pre ruby s small span strike strong sub sup table tt u ul var "},
};

uint32_t html_facts(Str name) {
    uint32_t facts = 0;
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
        if (word_in(groups[i].names, name)) facts |= groups[i].facts;
    }
    return facts;
}

bool html_can_resume_in(Str name) {
    return word_in("foreignobject desc title mi mo mn ms mtext ", name);
}

static Str spelling_in(Str list, Str name) {
    for (const char *at = list.data, *space; at < str_end(list); at = space + 1) {
        space = find_byte(at, str_end(list), ' ');
        Str word = str_between(at, space);
        if (word.size == name.size && str_equal_ignoring_case(word, name)) return word;
    }
    return name;
}

Str svg_tag_name(Str name) {
    return spelling_in(
        STR("altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform "
            "clipPath feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix "
            "feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA "
            "feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology "
            "feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence "
            "foreignObject glyphRef linearGradient radialGradient textPath "),
        name);
}

Str svg_attribute_name(Str name) {
    return spelling_in(
        STR("attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits "
            "diffuseConstant edgeMode filterUnits glyphRef gradientTransform gradientUnits "
            "kernelMatrix kernelUnitLength keyPoints keySplines keyTimes lengthAdjust "
            "limitingConeAngle markerHeight markerUnits markerWidth maskContentUnits maskUnits "
            "numOctaves pathLength patternContentUnits patternTransform patternUnits pointsAtX "
            "pointsAtY pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits refX refY "
            "repeatCount repeatDur requiredExtensions requiredFeatures specularConstant "
            "specularExponent spreadMethod startOffset stdDeviation stitchTiles surfaceScale "
            "systemLanguage tableValues targetX targetY textLength viewBox viewTarget "
            "xChannelSelector yChannelSelector zoomAndPan "),
        name);
}
