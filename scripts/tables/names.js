// The names that the compilers know. Each key is a C expression; its value lists the names that it
// is a fact of. Vue's versions disagree with HTML and with each other, so each has its own lists.

const each = (prefix, names) =>
  Object.fromEntries(
    names.split(/\s+/).map((name) => [prefix + name.toUpperCase().replace(/\W/g, '_'), name]),
  )

export const jsWords = {
  ...each(
    'T_',
    `in instanceof typeof void delete null true false this break case catch class const continue
     debugger default do else extends finally for function if import new return super switch throw
     try var while with async await of get set eval arguments let static yield`,
  ),
  T_AS: 'as satisfies',
  T_OTHER_RESERVED: 'enum export',
  T_STRICT_RESERVED: 'implements interface package private protected public',
}

const headings = 'h1 h2 h3 h4 h5 h6'
const commonHtml = `a abbr address area article aside audio b base bdi bdo blockquote body br button
  canvas caption cite code col colgroup data datalist dd del details dfn dialog div dl dt em embed
  fieldset figcaption figure footer form ${headings} head header hgroup hr html i iframe img input
  ins kbd label legend li link main map mark menu meta meter nav noscript object ol optgroup option
  output p param picture pre progress q rp rt ruby s samp script section select small source span
  strong style sub summary sup table tbody td template textarea tfoot th thead time title tr track
  u ul var video wbr`
const commonSvg = `animate circle defs desc ellipse filter g image line marker mask path pattern
  polygon polyline rect svg switch symbol text tspan use view`
const commonVoid = 'area base br col embed hr img input link meta param source track wbr'

export const vue2Tags = {
  TAG_HTML: `${commonHtml} content element menuitem rtc shadow`,
  TAG_SVG: `${commonSvg} clippath cursor font-face foreignobject glyph missing-glyph textpath`,
  TAG_VOID: `${commonVoid} frame isindex keygen`,
  TAG_CLOSED_BY_TWIN: 'colgroup dd dt li options p source td tfoot th thead tr',
  TAG_CLOSES_P: `address article aside base blockquote body caption col colgroup dd details dialog
    div dl dt fieldset figcaption figure footer form ${headings} head header hgroup hr html legend
    li menuitem meta optgroup option param rp rt source style summary tbody td tfoot th thead title
    tr track`,
  TAG_RAW_TEXT: 'script style textarea',
  TAG_SKIPS_NEWLINE: 'pre textarea',
  ...each(
    'TAG_',
    'a input math option p pre progress script select slot style template textarea video',
  ),
}

export const vue2Attributes = each(
  'ATTR_',
  `class key ref slot name is style type value true-value false-value
   v-pre v-for v-if v-else v-else-if v-once v-model v-bind scope slot-scope inline-template`,
)

export const vue2ServerAttributes = {
  IS_BOOLEAN: `allowfullscreen async autofocus autoplay checked compact controls declare default
    defaultchecked defaultmuted defaultselected defer disabled enabled formnovalidate hidden
    indeterminate inert ismap itemscope loop multiple muted nohref noresize noshade novalidate nowrap
    open pauseonexit readonly required reversed scoped seamless selected sortable truespeed
    typemustmatch visible`,
  IS_ENUMERATED: 'contenteditable draggable spellcheck',
  REFLECTS_PROPERTY: `accept accept-charset accesskey action align alt async autocomplete autofocus
    autoplay autosave bgcolor border buffered challenge charset checked cite class code codebase
    color cols colspan content contenteditable contextmenu controls coords data datetime default
    defer dir dirname disabled download draggable dropzone email enctype file for form formaction
    headers height hidden high href hreflang http-equiv icon id ismap itemprop keytype kind label
    lang language list loop low manifest max maxlength media method min multiple muted name
    novalidate open optimum password pattern ping placeholder poster preload radiogroup readonly rel
    required reversed rows rowspan sandbox scope scoped seamless selected shape size sizes span
    spellcheck src srcdoc srclang srcset start step style summary tabindex target text title type
    usemap value width wrap`,
}

const svgFilters = `Blend ColorMatrix ComponentTransfer Composite ConvolveMatrix DiffuseLighting
  DisplacementMap DistantLight DropShadow Flood FuncA FuncB FuncG FuncR GaussianBlur Image Merge
  MergeNode Morphology Offset PointLight SpecularLighting SpotLight Tile Turbulence`.replace(
  /\w+/g,
  'fe$&',
)

/** But for `title`, which is HTML's as well. */
export const vue3Svg = `${commonSvg} ${svgFilters} animateMotion animateTransform clipPath
  color-profile discard foreignObject hatch hatchpath linearGradient mesh meshgradient meshpatch
  meshrow metadata mpath radialGradient set solidcolor stop textPath unknown`

export const vue3Tags = {
  TAG_NATIVE: `${commonHtml} ${vue3Svg}
    annotation annotation-xml maction maligngroup malignmark math menclose merror mfenced mfrac
    mfraction mglyph mi mlabeledtr mlongdiv mmultiscripts mn mo mover mpadded mphantom mprescripts
    mroot mrow ms mscarries mscarry msgroup msline mspace msqrt msrow mstack mstyle msub msubsup
    msup mtable mtd mtext mtr munder munderover none semantics`,
  TAG_VOID: commonVoid,
  TAG_TABLE_PART: 'caption col colgroup tbody td tfoot th thead tr',
  ...each(
    'TAG_',
    'annotation-xml desc input math option pre script select slot style svg template textarea title',
  ),
  TAG_FOREIGN_OBJECT: 'foreignObject',
  TAG_MATH_TEXT: 'mi mn mo ms mtext',
  TAG_MATH_MARK: 'mglyph malignmark',
  TAG_COMPONENT: 'component Component',
  TAG_TELEPORT: 'teleport Teleport',
  TAG_SUSPENSE: 'suspense Suspense',
  TAG_KEEP_ALIVE: 'keep-alive KeepAlive',
  TAG_BASE_TRANSITION: 'base-transition BaseTransition',
  TAG_TRANSITION: 'transition Transition',
  TAG_TRANSITION_GROUP: 'transition-group TransitionGroup',
}

export const vue3Directives = each(
  'V_',
  'bind on slot model if else else-if for once memo pre html text show cloak is',
)

export const vue3Globals = {
  1: `Infinity undefined NaN isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent
    encodeURI encodeURIComponent Math Number Date Array Object Boolean String RegExp Map Set JSON
    Intl BigInt console Error Symbol`,
}

/** The attributes that Vue 3's build-time stringifier accepts. */
export const vue3KnownAttributes = {
  KNOWN_IN_HTML: `accept accept-charset accesskey action align allow alt async autocapitalize
    autocomplete autofocus autoplay background bgcolor border buffered capture challenge charset
    checked cite class code codebase color cols colspan content contenteditable contextmenu controls
    coords crossorigin csp data datetime decoding default defer dir dirname disabled download
    draggable dropzone enctype enterkeyhint for form formaction formenctype formmethod
    formnovalidate formtarget headers height hidden high href hreflang http-equiv icon id importance
    inert integrity ismap itemprop keytype kind label lang language list loading loop low manifest
    max maxlength media min minlength multiple muted name novalidate open optimum pattern ping
    placeholder poster preload radiogroup readonly referrerpolicy rel required reversed rows rowspan
    sandbox scope scoped selected shape size sizes slot span spellcheck src srcdoc srclang srcset
    start step style summary tabindex target title translate type usemap value width wrap`,
  KNOWN_IN_SVG: `accent-height accumulate additive alignment-baseline alphabetic amplitude
    arabic-form ascent attributeName attributeType azimuth baseFrequency baseProfile baseline-shift
    bbox begin bias by calcMode cap-height class clip clip-path clip-rule clipPathUnits color
    color-interpolation color-interpolation-filters color-profile color-rendering contentScriptType
    contentStyleType crossorigin cursor cx cy d decelerate descent diffuseConstant direction
    display divisor dominant-baseline dur dx dy edgeMode elevation enable-background end exponent
    fill fill-opacity fill-rule filter filterRes filterUnits flood-color flood-opacity font-family
    font-size font-size-adjust font-stretch font-style font-variant font-weight format fr from fx
    fy g1 g2 glyph-name glyph-orientation-horizontal glyph-orientation-vertical glyphRef
    gradientTransform gradientUnits hanging height horiz-adv-x horiz-origin-x href hreflang id
    ideographic image-rendering in in2 intercept k k1 k2 k3 k4 kernelMatrix kernelUnitLength
    kerning keyPoints keySplines keyTimes lang lengthAdjust letter-spacing lighting-color
    limitingConeAngle local marker-end marker-mid marker-start markerHeight markerUnits markerWidth
    mask maskContentUnits maskUnits mathematical max media method min mode name numOctaves offset
    opacity operator order orient orientation origin overflow overline-position overline-thickness
    paint-order panose-1 path pathLength patternContentUnits patternTransform patternUnits ping
    pointer-events points pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio
    primitiveUnits r radius refX refY referrerPolicy rel rendering-intent repeatCount repeatDur
    requiredExtensions requiredFeatures restart result rotate rx ry scale seed shape-rendering
    slope spacing specularConstant specularExponent speed spreadMethod startOffset stdDeviation
    stemh stemv stitchTiles stop-color stop-opacity strikethrough-position strikethrough-thickness
    string stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-opacity stroke-width style surfaceScale systemLanguage tabindex
    tableValues target targetX targetY text-anchor text-decoration text-rendering textLength to
    transform transform-origin type u1 u2 underline-position underline-thickness unicode
    unicode-bidi unicode-range units-per-em v-alphabetic v-hanging v-ideographic v-mathematical
    values vector-effect version vert-adv-y vert-origin-x vert-origin-y viewBox viewTarget
    visibility width widths word-spacing writing-mode x x-height x1 x2 xChannelSelector
    xlink:actuate xlink:arcrole xlink:href xlink:role xlink:show xlink:title xlink:type xml:base
    xml:lang xml:space xmlns xmlns:xlink y y1 y2 yChannelSelector z zoomAndPan`,
  KNOWN_IN_MATH: `accent accentunder actiontype align alignmentscope altimg altimg-height
    altimg-valign altimg-width alttext bevelled close columnlines columnsalign columnspan
    denomalign depth dir display displaystyle encoding equalcolumns equalrows fence fontstyle
    fontweight form frame framespacing groupalign height href id indentalign indentalignfirst
    indentalignlast indentshift indentshiftfirst indentshiftlast indextype justify largeop largetop
    lquote lspace mathbackground mathcolor mathsize mathvariant maxsize minlabelspacing mode other
    overflow position rowalign rowlines rowspan rquote rspace scriptlevel scriptminsize
    scriptsizemultiplier selection separator separators shift side src stackalign stretchy
    subscriptshift superscriptshift symmetric voffset width widths xlink:href xlink:show xlink:type
    xmlns`,
  IS_BOOLEAN: `allowfullscreen async autofocus autoplay checked controls default defer disabled
    disablepictureinpicture disableremoteplayback formnovalidate hidden inert ismap itemscope loop
    multiple muted nomodule novalidate open playsinline readonly required reversed scoped seamless
    selected webkitdirectory`,
}

/** The numbers are entries of the lists in src/vue3/analyse/nesting.c. */
export const vue3Nesting = {
  'CHILDREN(1)': 'iframe option script style textarea title',
  'CHILDREN(2)': 'head',
  'CHILDREN(3)': 'optgroup',
  'CHILDREN(4)': 'select',
  'CHILDREN(5)': 'table',
  'CHILDREN(6)': 'tr',
  'CHILDREN(7)': 'colgroup',
  'CHILDREN(8)': 'tbody tfoot thead',
  'PARENTS(1)': 'html',
  'PARENTS(2)': 'body head',
  'PARENTS(3)': 'td th',
  'PARENTS(4)': 'caption colgroup tbody tfoot thead',
  'PARENTS(5)': 'col',
  'PARENTS(6)': 'tr',
  'PARENTS(7)': 'dd dt',
  'PARENTS(8)': 'figcaption',
  'PARENTS(9)': 'summary',
  'PARENTS(10)': 'area',
  'FAMILY(1)': 'a',
  'FAMILY(2)': 'button',
  'FAMILY(3)': 'form',
  'FAMILY(4)': 'li',
  'FAMILY(5)': headings,
  NOT_IN_P: `address article aside blockquote center details dialog dir div dl fieldset figure footer
    form ${headings} header hgroup hr li main menu nav ol p pre section table ul`,
  NOT_IN_SVG: `b blockquote br code div dl em embed ${headings} hr i img li menu meta ol p pre ruby s
    small span strong sub sup table u ul var`,
}
