"""Given names that are common across languages, as keys. Many are towns too."""

from geonlplify.lang.word_classes import words_of

FIRST_NAMES = words_of(
    """aaron abby abdul abigail adam adrian ahmad ahmed alan albert alberto alex alexander alexandra
    alexis alfred ali alice alicia alison allen allison alvin amanda amber amelia amy ana andre
    andrea andrew andy angela angelina anita ann anna anne annie anthony antonio april ariana arnold
    arthur ashley ashton audrey barack barbara barry becky ben benjamin bernard bernie beth betty
    beverly bill billy blake bob bobby bonnie boris brad bradley brandon brenda brent brett brian
    britney brooke bruce bruno bryan caleb calvin cameron carl carla carlos carmen carol caroline
    carolyn carrie casey catherine cathy charles charlie cheryl chloe chris christian christina
    christine christopher chuck cindy claire clara clarence clark claudia clayton clifford clint
    cody colin connie connor corey cory courtney craig crystal curtis cynthia dale dan dana daniel
    danielle danny darrell darren dave david dean debbie deborah debra demi denise dennis derek
    diana diane dick diego dominic don donald donna doris dorothy doug douglas drew duncan dustin
    dwight dylan earl ed eddie edgar eduardo edward edwin elaine eleanor elena elijah elizabeth ella
    ellen elmer emily emma eric erica erik erin ernest ethan eugene eva evan evelyn felix fernando
    frances francis frank fred frederick gabriel gail garrett gary gavin gene geoff george gerald
    gilbert gina glen glenn gloria gordon grace graham greg gregory hannah harold harry harvey
    hassan heather hector heidi helen henry herbert herman hillary holly howard hugh hugo hussein
    ian ibrahim imran irene irma isaac isabel ivan jack jackie jacob jacqueline jake james jamie jan
    jane janet janice jared jason javier jay jean jeff jeffrey jen jenna jennifer jenny jeremy
    jerome jerry jesse jessica jessie jesus jill jim jimmy joan joanna joanne jody joe joel joey
    john johnny jon jonathan jorge jose joseph josh joshua joyce juan judith judy julia julian julie
    justin kanye karen karl kate katherine kathleen kathryn kathy katie katrina katy kay kayla keith
    kelly ken kendall kenneth kenny kevin kim kimberly kirk kristen kristin kurt kyle lance larry
    laura lauren laurie lawrence leah lee leo leon leonard leroy leslie lewis liam lily linda
    lindsay lindsey lisa liz lloyd logan lois lori louis louise lucas lucy luis luke lynn malcolm
    manuel marc marco marcus margaret maria marie marilyn mario marion mark martha martin marvin
    mary mason matt matthew maureen maurice max megan melanie melissa melvin michael michele
    michelle miguel mike miley milton miranda mitch mitchell mitt mohamed mohammad mohammed molly
    monica morgan muhammad nancy naomi natalie natasha nathan neil nelson niall nicholas nick nicki
    nicolas nicole nigel nina noah nora norma norman oliver olivia omar oscar owen pablo pam pamela
    pat patricia patrick paul paula pedro peggy pete peter phil philip phillip phyllis pierre rachel
    rafael ralph randall randy ray raymond rebecca rex ricardo richard rick ricky rita rob robert
    roberto robin rodney roger roland ron ronald ronnie rosa rose ross roy ruby russell ruth ryan
    sally sam samantha samuel sandra sandy sara sarah scott sean sebastian selena sergio seth shane
    shannon sharon shawn sheila shelly sherry shirley simon sophia sophie spencer stacy stan stanley
    stella stephanie stephen steve steven stewart stuart sue susan suzanne sylvia tammy tanya tara
    taylor ted teresa terry theodore theresa thomas tiffany tim timothy tina toby todd tom tommy
    tony tracy travis trevor troy tyler valerie vanessa vernon veronica vicki victor vincent
    vladimir wade wallace walter wanda warren wayne wendy wesley william willie yolanda yvonne zach
    zachary zayn zoe"""
)
