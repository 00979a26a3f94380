"""The subjects that make a sense unfit to read to a child. The sources have no usage labels."""

import re


def _any_of(**patterns: str) -> dict[str, re.Pattern[str]]:
    """Each pattern is of words or of their starts, between bars or on lines of their own."""
    return {
        language: re.compile(rf"\b(?:{'|'.join(map(str.strip, text.strip().splitlines()))})", re.I)
        for language, text in patterns.items()
    }


# A word that means this before all else is not a polite one.
OBSCENE = _any_of(
    fr=r"""
    prostitu|proxénèt|maison (close|de (passe|tolérance|débauche))|bordel|lupanar|porno|fellation
    sodomi|masturb|coït\b|forniqu|fornicat|orgasm|faire l’amour|membre viril|godemich|partouz
    (rapports?|relations?|actes?|pratiques?|plaisirs?|désirs?|excitation|perversion) sexuel
    (femme|fille) (facile|de joie|publique|légère|galante|de (mauvaise vie|mœurs|petite vertu))
    lubri(que|cité)|lascif|lascive|libidineu|luxure|pédérast|pédophil|érotiq|érotis|sexuellement
    cocaïn|cannabis|marijuana|haschi?sch|toxicoman|se droguer|hallucinogène
    (terme|nom|surnom|désignation|appellation) (\w+ )?(injurieu|raciste|insultant|méprisant)
    """,
    en=r"""
    prostitut|brothel|whore|pimp\b|porno|fellatio|sodom[iy]|masturbat|fornicat|orgasm|striptease
    sexual (intercourse|activit|desire|pleasure|relation|gratif|arous|excite|practice|act\b|perver)
    sexually (arous|attract|excit|promisc|explicit|stimul|suggest|provoc|unrestr)|have sex|lewd
    lascivious|lecher|lustful|erotic|promiscuous (woman|man)|adulter(er|ess|y|ous)|pederast
    cocaine|heroin\b|marijuana|cannabis|hashish|hallucinogen|street names?|drug addict
    (derogatory|disparaging|offensive|vulgar|obscene|insulting) (term|name|slang|word)|ethnic slur
    """,
)

# Never shown, whatever the word. The last lines are old judgements on places, peoples and creeds.
_UNFIT = _any_of(
    fr=r"""
    \w*sexu[ea]|sexes?\b|érection|copul|testicul|génita|^verge\.|pénis|vagin|vulve|clitoris|sperme
    seins\b|poitrine (de|d’une) femme|fesses|anus\b|déféqu|s’accoupl|lesbienne|gay\b|efféminé
    débauch|libertin|orgie|adultère|concubin|dépucel|pucelage|virginité|^violer\.|viol\b|inceste
    charnel|voluptu|obsc[èé]n|grivois|coucher avec|amante?s?\b|aguich|racol|strip|mauvaise vie
    drogu|stupéfiants|opium|morphine|amphétamine|ecstasy|lsd\b|psychotrope|narcoti|suicid|tortur
    imbécil|stupide|idiote?s?\b|niais|sot(te)?s?\b|crétin|abruti|débile|nigaud|benêt|jobard|demeuré\b
    (personne|homme|femme|fille|individu|enfant|garçon) (\w+ ){0,2}(bête|laide?|méprisable|grosse)\b
    injurieu|péjorati|(insulte|injure) (\w+ )?(pour|envers|à|adress|désign|raciste|homophobe)
    (personne|homme|femme|enfant|individu)s? (noire?|de couleur|à la peau|de race|blanc)|aux noirs
    race (noire|blanche|jaune)|^(seins?|derrière|postérieur|bête|noire?|arabe|juif)\b ?[.,;]
    poitrine des femmes|soutien-gorge|chaste|sensu[ea]l|phall|préservatif|attouchement|châtr|castrat
    hommes sauvages|peuples? (sauvage|primitif)|non civilisé|ébats|amour physique|travesti(e|s)?\b
    (peuples?|un) barbares?|peuplade|pays (sous-développé|arriéré|pauvre)|idolâtrie|mahométan
    (hérésie|secte) (chrétienne|juive|musulmane)|faux dieu|fausse religion|vraie (foi|religion)
    les noirs\b
    """,
    en=r"""
    \w*sexual|sex\b|sexy|genital|penis|vagina|vulva|clitor|testic|semen|copulat|coit|buttocks|anus
    breasts|defecat|erection|effeminate|lesbian|incest|rap(e|ed|ist)\b|orgy|debauch|dissolute|seduc
    cohabit|mistress|paramour|virginity|unchaste|wanton|carnal|moral looseness|nightclub|nude\b
    narcotic|opium|morphine|amphetamine|lsd\b|(illegal|illicit|recreational) drug|suicid|tortur
    derogatory|disparaging|offensive (term|word|name)|obscen|vulgar|term of (abuse|contempt)
    stupid|idiot|imbecil|moron|retarded|subnormal|despicable|contemptible|slow to learn|simpleton
    (unattractive|ugly|fat|dirty|untidy|foolish|unpleasant) (\w+ ){0,3}(woman|girl|man|person)\b
    (white|black|colored) (person|man|woman|people)|negro|(white|black|yellow) race
    voluptu|bosom|amorous|fondl(e|ing)\b|phall|condom\b|chast(e|ity)|lust\b|sensual|scrot
    ejacul|masochis
    sadis|castrat|transvest|pubic
    mentally (incomp|irreg|defic|unbal|or physically unfit)|uncivilized
    dismissive term|primitive (people|tribe)|sperm\b(?! whale)|nudity|foreplay|flirtatious
    per capita income|politically unstable|desperately poor|military dictatorship|dark-skinned
    (poor|backward|impoverished|underdeveloped|communist) (\w+ )?(country|nation|state)\b
    warlike (\w+ ){0,3}(people|tribe)|mongolian race|(negr|mongol|caucas)oid
    (religious|ethnic) cult\b|primitive religion|false (god|religion)
    """,
)

# Right for a word that means it ("assassin", "Maghrébin"), and slang in any other ("melon").
_DELICATE = _any_of(
    fr=r"""
    tuer|assassin|égorg|massacr|cadavre|pendaison|supplice|ivre|ivrogne|enivr|s’enivr|soûl|saoul
    vomi|excrément|urin|insulte|injure|raciste|maghrébin|arabes?\b|juif|juive|nord-africain
    asiatique|gitan|noire?\.$|laide?\b|postérieur\b|maîtresse|séduire|héroïne|dose|fou\b|folle\b
    (femme|fille) (qui|de|d’une|dont|très|\w+ et)\b|mœurs|galant|(?<!au )sein\b|nue?s?\b
    cul\b|fesse|pets?\b|vierge|baiser|caress|jouissance|menstru|avort|décapit|étrangl|mutil
    indigène|défonc|mamelle
    """,
    en=r"""
    kill|murder|corpse|execut(e|ed|ion)\b|drunk|intoxicat|vomit|excrement|feces|urin|drugs?\b
    insane|crazy|foolish|fool\b|unattractive|jews?\b|gypsy|lover|slang|small individual|worthless
    (woman|girl) (who|with|of)\b|young woman|breast|nipple|naked|caress|racial|deformed
    cripple|savage
    immoral|indecen|virgin\b|menstr|uterus|abortion|strangl|behead|flog|mutilat
    (american|red) indian
    """,
)

# Never needed after a word's first sense: drink, underwear, the body, violence, creeds and scorn.
# A source may describe an act without naming it ("Inject into the vein"), so plain words count.
_GROWN_UP = _any_of(
    fr=r"""
    alcool|eau-de-vie|liqueur|vins?\b|bières?\b|boire|buveu|cocktail|tabac|cigar|fumeu
    \w*conjuga|amour|infid[eè]l|épou[xs]|femmes?\b|filles?\b|sous-vêtement|lingerie|culotte|slip
    ^personne|^celui|^celle|individu|espèce humaine|ovaire
    poitrine|ventre|cuisse|organe|glande|sécrét|accouch|enceinte|fécond|femelle|mâles?\b|rut\b
    morts?\b|morte|mourir|meurt|tu(e|é|ée|ant)\b|sang\b|sangl|pend(re|u)|potence|bourreau|condamn
    coups?\b|frapper|gifle|battre|fouet|bless|violen|brutal|armes?\b|poignard|pistolet|fusil|esclav
    (personne|quelqu’un) ou un animal|religi|foi\b|dieu|culte|hérét|païen|infidèle|secte|doctrine
    totalit|nazi|fasci|race|indiens?\b|sauvage|tribu|colon(ie|ial|s\b)|argot|vulgaire|grossi[eè]r
    mépris|ridicule|naïf|naïve|dupe|sans intelligence|obèse|infirme|mental|voyou|escroc
    indésirable|supprim|élimin|extermin|liquider|abattre|anéanti|faire (disparaître|périr|souffrir)
    se débarrasser de quelqu|achever|victime|maltrait|châti|inject|veine|seringue|piqûre
    fumer|priser|déshabill|dévêt|dénud|vêtements|corps\b|peau|teint\b
    crépu|cheveu|jambes|au lit\b|coucher
    dictat|pauvre|barbare|primiti|arriéré|fanati
    africains|noirs\b|blancs\b|ôter la vie|intim(e|ité)|sédu|pudeur|illicite|agress|intestin
    """,
    en=r"""
    alcohol|liquor|whiske?y|beer|wine|brandy|gin\b|rum\b|cocktail|drink|tobacco|cigar|gambl|bets?\b
    wom[ae]n|girl|female|wife|husband|marital|romantic|affair|undergarment|underwear|underpants
    lingerie|organs?\b|gland|secret(ing|ion)|pregnan|womb|mating|bowel|intestin|rump|thigh|groin
    death|dead\b|die\b|blood|gallows|hang(ed|ing)\b|whip|beat(ing)?\b|thrash|violen|stab\b|weapon
    gun|pistol|shoot|slave|religio|god\b|heathen|pagan|sect\b|nazi|fascis|race\b|tribe|indians?\b
    informal|contempt|coarse|silly|dull|awkward|inferior|obese|mental|disabled|lame\b|dwarf
    person\b|^someone|man who|attractive|excite|arous|desire
    inject|veins?\b|syringe|inhal|sniff|snort|smok(e|ing)\b|addict|dose|stupor|stimulant
    clothes|clothing|undress|unclothe|bare\b|body\b|legs\b|crotch|skin|complexion|hair|curls|bed\b
    eliminat|exterminat|get rid of|do away|undesirable|victim|punish|abus|cruel|assault|knock down
    dictator|communis|poor\b|poverty|illitera|barbar|primitive|backward\b|fanatic|vice\b
    intima(te|cy)|fat\b|waste matter|suffocat|inflict|injure\b|attack with|indecen
    """,
)


def is_unfit(sense: str, language: str) -> bool:
    return bool(OBSCENE[language].search(sense) or _UNFIT[language].search(sense))


def is_delicate(sense: str, language: str) -> bool:
    return bool(_DELICATE[language].search(sense))


def is_grown_up(sense: str, language: str) -> bool:
    return bool(_GROWN_UP[language].search(sense))
